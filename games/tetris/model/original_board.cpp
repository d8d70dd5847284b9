#include "games/tetris/model/original_board.h"

#include "games/tetris/model/search.h"

#include <numeric>

namespace petka::tetris {

OriginalBoard::OriginalBoard(const Mode& mode, Seed seed, const Well& well)
    : mode_(mode), random_(seed), well_(well) {
    bringIn(random_.pick(kShapes));
}

int OriginalBoard::pieces() const {
    return std::accumulate(locked_.begin(), locked_.end(), 0);
}

Events OriginalBoard::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    if (const std::optional<int> pick = pickIn(input[kPickerSeat]); pick && mode_.picker == Picker::Person) {
        offer_.picked = pick;
        everPicked_ = true;
        events.push_back({Event::Kind::Picked});
    }
    if (well_.steer(input[kPlacerSeat], level(), events))
        lock(events);
    return events;
}

void OriginalBoard::lock(Events& events) {
    const int levelBefore = level();
    const std::vector<int> cleared = well_.lock();
    const int points = kPointsForRows[cleared.size()];
    ++locked_[static_cast<int>(piece().shape)];
    rows_ += static_cast<int>(cleared.size());
    status_.score += points;
    events.push_back(
        {cleared.empty() ? Event::Kind::Locked : Event::Kind::Cleared, piece(), cleared, points});
    if (level() > levelBefore)
        events.push_back({Event::Kind::LevelUp});

    previous_ = piece().shape;
    bringIn(offer_.taken(random_));
    if (!well_.pieceFits()) {
        status_.outcome = mode_.placer == Placer::Computer && everPicked_ ? Outcome::Won : Outcome::Lost;
        events.push_back({Event::Kind::Over});
    }
}

void OriginalBoard::bringIn(Shape shape) {
    well_.bringIn(shape);
    // Otherwise S and Z, picked with no look at the well, would bury the computer.
    const bool keepsOut = mode_.placer == Placer::Computer;
    offer_ = offerFor(well_, previous_, mode_.picker, keepsOut, random_);
}

void OriginalBoard::fields(Fields saved) {
    // `fallMicros` counts up to the level, so the rows, and with them the score, have a low limit.
    constexpr int kMostRows = 50'000;
    constexpr int kMostPieces = 1'000'000;
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    well_.fields(saved);
    offer_.fields(saved["offer"]);
    saved["previous"].optional(previous_, shapeFields);
    saved["locked"].array(locked_, [](int& count, Fields each) { each.number(count, 0, kMostPieces); });
    saved["rows"].number(rows_, 0, kMostRows);
    saved["everPicked"].flag(everPicked_);
    saved.require(status_.outcome != Outcome::Won || mode_.placer == Placer::Computer);
    saved.require(status_.score <= rows_ * kPointsForRows.back() && (status_.over() || well_.pieceFits()));
}

} // namespace petka::tetris
