#include "games/tetris/model/original_board.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {

OriginalBoard::OriginalBoard(const Mode& mode, Seed seed, const Well& well)
    : mode_(mode), random_(seed), well_(well) {
    bringIn(random_.pick(kShapes));
}

Events OriginalBoard::step(const Input& input, const Aids& aids) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    if (const std::optional<int> pick = pickIn(input[kPickerSeat]); pick && mode_.picker == Picker::Person) {
        offer_.picked = pick;
        everPicked_ = true;
        events.push_back({Event::Kind::Picked});
    }
    if (!well_.takeBack(input[kPlacerSeat], aids, events) &&
        well_.steer(input[kPlacerSeat], aids, level(), events))
        lock(events);
    return events;
}

void OriginalBoard::lock(Events& events) {
    const int levelBefore = level();
    const std::vector<int> cleared = well_.lock();
    const int points = kPointsForRows[cleared.size()];
    status_.score += points;
    events.push_back(
        {cleared.empty() ? Event::Kind::Locked : Event::Kind::Cleared, piece(), cleared, points});
    if (level() > levelBefore)
        events.push_back({Event::Kind::LevelUp});

    previous_ = piece().shape;
    if (!well_.bringInInterrupted())
        bringIn(offer_.taken(random_));
    if (!well_.pieceFits()) {
        status_.outcome = mode_.placer == Placer::Computer && everPicked_ ? Outcome::Won : Outcome::Lost;
        events.push_back({Event::Kind::Over});
    }
}

void OriginalBoard::bringIn(Shape shape) {
    well_.bringIn(shape);
    // Recent shapes are kept out of the offer, or picking only S and Z would always bury the computer.
    const bool keepsOut = mode_.placer == Placer::Computer;
    offer_ = offerFor(well_, previous_, mode_.picker, keepsOut, random_);
}

void OriginalBoard::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    well_.fields(saved);
    offer_.fields(saved["offer"]);
    saved["previous"].optional(previous_, shapeFields);
    saved["everPicked"].flag(everPicked_);
    saved.require(status_.outcome != Outcome::Won || mode_.placer == Placer::Computer);
    saved.require(status_.score <= rows() * kPointsForRows.back() && (status_.over() || well_.pieceFits()));
}

} // namespace petka::tetris
