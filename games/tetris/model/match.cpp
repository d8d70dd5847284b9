#include "games/tetris/model/match.h"

#include <algorithm>

namespace petka::tetris {

Events Match::step(const Input& input) {
    if (swapIsDue())
        return ++interludeSteps_ < kInterludeSteps ? Events{} : swapSeats();
    if (game_.mode().placer == Placer::Person)
        return game_.step(input);
    Input both;
    for (const Button button : kPickButtons)
        if (input.pressed.has(button))
            both.tap(button);
    placer_.decide(game_, both);
    return game_.step(both);
}

Events Match::swapSeats() {
    firstGame_ = game_.status();
    game_ = Game(game_.mode(), seed_);
    game_.setHandling(handling_);
    return {{Event::Kind::Swapped}};
}

void Match::setHandling(const Handling& handling) {
    handling_ = handling;
    game_.setHandling(handling);
}

Status Match::status() const {
    const Status& now = game_.status();
    const Status first = firstGame_.value_or(Status{});
    return {swapIsDue() ? Outcome::Playing : now.outcome, std::max(first.score, now.score),
            first.steps + now.steps};
}

std::optional<int> Match::scoreToBeat() const {
    return firstGame_ ? std::optional(firstGame_->score) : std::nullopt;
}

} // namespace petka::tetris
