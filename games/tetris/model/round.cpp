#include "games/tetris/model/round.h"

#include <algorithm>

namespace petka::tetris {

Events Round::step(const Input& input) {
    if (swapIsDue())
        return ++interludeSteps_ < kInterludeSteps ? Events{} : swapSeats();
    if (game_.mode().placer == Placer::Person)
        return game_.step(input);
    Input both = input;
    both[kPlacerSeat] = {};
    placer_.decide(game_, both[kPlacerSeat]);
    return game_.step(both);
}

Events Round::swapSeats() {
    firstGame_ = game_.status();
    game_ = game_.replayed(seed_);
    return {{Event::Kind::Swapped}};
}

Status Round::status() const {
    const Status& now = game_.status();
    const Status first = firstGame_.value_or(Status{});
    return {swapIsDue() ? Outcome::Playing : now.outcome, std::max(first.score, now.score),
            first.steps + now.steps};
}

std::optional<int> Round::scoreToBeat() const {
    return firstGame_ ? std::optional(firstGame_->score) : std::nullopt;
}

} // namespace petka::tetris
