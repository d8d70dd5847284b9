#include "games/tetris/model/sprint.h"

#include <algorithm>

namespace petka::tetris {

Sprint::Sprint(Seed seed) : random_(seed) {
    well_.bringIn(draw());
}

Shape Sprint::draw() {
    if (coming_.size() <= kSprintPreviews) {
        std::array bag = kShapes;
        random_.shuffle(bag);
        std::ranges::copy(bag, std::back_inserter(coming_));
    }
    const Shape next = coming_.front();
    coming_.erase(coming_.begin());
    return next;
}

Events Sprint::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    if (input[kPlacerSeat].pressed.has(Button::Hold) && mayHold_) {
        const std::optional<Shape> released = std::exchange(held_, well_.piece().shape);
        well_.bringIn(released ? *released : draw());
        mayHold_ = false;
        events.push_back({Event::Kind::Held});
    } else if (pieces_ > 0 && well_.takeBack(input[kPlacerSeat], aids_, events)) {
        --pieces_;
    } else if (well_.steer(input[kPlacerSeat], aids_.atFullPace(), 0, events)) {
        lock(events);
    }
    if (status_.score == kSprintRows || !well_.pieceFits()) {
        status_.outcome = status_.score == kSprintRows ? Outcome::Won : Outcome::Lost;
        events.push_back({status_.score == kSprintRows ? Event::Kind::Won : Event::Kind::Over});
    }
    return events;
}

void Sprint::lock(Events& events) {
    const std::vector<int> cleared = well_.lock();
    ++pieces_;
    status_.score = std::min(kSprintRows, status_.score + static_cast<int>(cleared.size()));
    splits_.resize(status_.score, status_.steps);
    events.push_back({cleared.empty() ? Event::Kind::Locked : Event::Kind::Cleared, well_.piece(), cleared});
    if (!well_.bringInInterrupted())
        well_.bringIn(draw());
    mayHold_ = true;
}

std::optional<int> Sprint::stepsBehind(std::span<const int> earlierSplits) const {
    const std::size_t rows = splits_.size();
    if (earlierSplits.size() != kSprintRows)
        return {};
    const auto atLastRow = rows > 0 ? std::optional(splits_.back() - earlierSplits[rows - 1]) : std::nullopt;
    const int byNow = rows < kSprintRows ? status_.steps - earlierSplits[rows] : 0;
    return byNow > 0 && byNow > atLastRow ? byNow : atLastRow;
}

void Sprint::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    well_.fields(saved);
    saved["coming"].list(coming_, kSprintPreviews + kShapes.size(), shapeFields);
    saved["held"].optional(held_, shapeFields);
    saved["mayHold"].flag(mayHold_);
    saved["pieces"].number(pieces_, 0, status_.steps);
    saved["splits"].list(splits_, kSprintRows,
                         [this](int& split, Fields each) { each.number(split, 0, status_.steps); });
    saved.require(coming_.size() >= kSprintPreviews && std::ssize(splits_) == status_.score &&
                  (status_.over() || well_.pieceFits()));
}

} // namespace petka::tetris
