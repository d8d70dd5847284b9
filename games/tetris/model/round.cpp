#include "games/tetris/model/round.h"

#include <algorithm>

namespace petka::tetris {

Events Round::step(const Input& input) {
    if (swapIsDue())
        return ++interludeSteps_ < kInterludeSteps ? Events{} : swapSeats();
    if (board_.mode().placer == Placer::Person)
        return board_.step(input, placersAids());
    Input both = input;
    both[kPlacerSeat] = placer_.place(board_.well(), mayDrop(board_.well(), board_.offer()));
    return board_.step(both);
}

Aids Round::placersAids() const {
    return (board_.mode().duel() ? aids_[firstGame_ ? 0 : 1] : aids_[0].joinedWith(aids_[1])).atFullPace();
}

Events Round::swapSeats() {
    firstGame_ = board_.status();
    firstCounts_ = board_.well().counts();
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

Result Round::result() const {
    if (board_.mode().duel())
        return duelResult();
    Result result = Result::ofOneSide(status(), {},
                                      board_.well().counts().totals(board_.mode().placer == Placer::Person));
    // A picker is ranked by the number of pieces that it took to bury the computer.
    if (board_.mode().placer == Placer::Computer)
        result.sides[0].entry =
            result.winner() ? std::optional(RecordEntry{true, board_.pieces()}) : std::nullopt;
    return result;
}

// Player 2 places in the first game, and Player 1 in the second.
int Round::duelScore(int side) const {
    const int now = board_.status().score;
    if (side == 1)
        return scoreToBeat().value_or(now);
    return firstGame_ ? now : 0;
}

// The records of a duel compare scores alone.
Result Round::duelResult() const {
    const std::array scores{duelScore(0), duelScore(1)};
    const PieceCounts& current = board_.well().counts();
    const std::array counts{firstGame_ ? current : PieceCounts(), firstGame_ ? firstCounts_ : current};
    Result result{status()};
    for (const int side : {0, 1}) {
        const int lead = scores[side] - scores[1 - side];
        const Outcome decided = lead > 0 ? Outcome::Won : Outcome::Lost;
        const Outcome ending = lead == 0 ? Outcome::Drawn : decided;
        result.sides.push_back({result.status.over() ? ending : Outcome::Playing, scores[side],
                                RecordEntry{.score = scores[side]}, counts[side].totals()});
    }
    return result;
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
    firstCounts_.fields(saved["firstCounts"]);
    saved["interludeSteps"].number(interludeSteps_, 0, stepsInSeconds(60));
    saved.require(!firstGame_ || board_.mode().duel());
}

} // namespace petka::tetris
