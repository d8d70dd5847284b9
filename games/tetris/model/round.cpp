#include "games/tetris/model/round.h"

#include <algorithm>

namespace petka::tetris {

Events Round::step(const Input& input) {
    if (swapIsDue())
        return ++interludeSteps_ < kInterludeSteps ? Events{} : swapSeats();
    if (board_.mode().placer == Placer::Person)
        return board_.step(input);
    Input both = input;
    both[kPlacerSeat] = placer_.place(board_.well(), mayDrop(board_.well(), board_.offer()));
    return board_.step(both);
}

Events Round::swapSeats() {
    firstGame_ = board_.status();
    board_ = board_.replayed(seed_);
    return {{Event::Kind::Swapped}};
}

Status Round::status() const {
    const Status& now = board_.status();
    const Status first = firstGame_.value_or(Status{});
    return {swapIsDue() ? Outcome::Playing : now.outcome, std::max(first.score, now.score),
            first.steps + now.steps};
}

std::optional<int> Round::scoreToBeat() const {
    return firstGame_ ? std::optional(firstGame_->score) : std::nullopt;
}

// Player 2 places in the first game, and Player 1 in the second.
std::optional<int> Round::winner() const {
    const int second = board_.status().score;
    if (!board_.mode().duel() || scoreToBeat() == second)
        return {};
    return firstGame_ && second > firstGame_->score ? 0 : 1;
}

bool Round::isAheadOf(const Round& other) const {
    const auto progress = [](const Round& round) {
        return std::tuple(round.firstGame_.has_value(), round.board_.status().steps, round.interludeSteps_);
    };
    return progress(*this) > progress(other);
}

void Round::fields(Fields saved) {
    saved["seed"].bits(seed_);
    board_.fields(saved["game"]);
    placer_.fields(saved["computersKeyWait"]);
    saved["firstGame"].optional(firstGame_, &Status::fields);
    saved["interludeSteps"].number(interludeSteps_, 0, stepsInSeconds(60));
    saved.require(!firstGame_ || board_.mode().duel());
}

} // namespace petka::tetris
