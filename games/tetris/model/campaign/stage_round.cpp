#include "games/tetris/model/campaign/stage_round.h"

namespace petka::tetris {

StageRound::StageRound(const Stage& stage, Seed seed)
    : plan_(readPlan(stage)), board_(plan_.board, seed), placer_(plan_.manner) {
    if (plan_.task.kind == Task::Kind::Rival)
        match_.emplace(seed, plan_.manner, plan_.board.firstLevel);
    else if (plan_.task.kind == Task::Kind::Versus)
        match_.emplace(seed, std::nullopt, plan_.board.firstLevel);
}

void StageRound::twist(SeatInput& keys) const {
    if (plan_.conditions.has(Twist::TiedHands)) {
        keys.ignore(Button::Up);
        keys.ignore(Button::Alternate);
    }
    if (plan_.conditions.hiccupsAt(status().steps))
        keys.tap(Button::Up);
}

void StageRound::setAids(const SeatAids& aids) {
    aids_ = aids.front();
    if (match_)
        match_->setAids(aids);
}

std::optional<int> StageRound::stepsLeft() const {
    if (!plan_.limitSteps || aids_.noHurry)
        return {};
    return std::max(0, *plan_.limitSteps - board_.steps());
}

Events StageRound::step(Input input) {
    if (status().over())
        return {};
    for (SeatInput& keys : input.seats)
        twist(keys);
    if (match_)
        return match_->step(input);
    BoardInput move{input[kPlacerSeat], pickIn(input)};
    everPicked_ = everPicked_ || move.pick;
    if (plan_.task.kind == Task::Kind::Bury)
        move.keys = placer_.place(board_.well(), mayDrop(board_.well(), board_.offer()));
    else
        move.aids = aids_.atFullPace();
    if (plan_.riseSteps && (board_.steps() + 1) % *plan_.riseSteps == 0)
        move.rubbish = 1;
    Events events = board_.step(move);
    std::erase_if(events, [](const Event& event) {
        return event.kind == Event::Kind::Sent || event.kind == Event::Kind::Over;
    });
    if (const Status now = status(); now.over())
        events.push_back({now.outcome == Outcome::Won ? Event::Kind::Won : Event::Kind::Over});
    return events;
}

int StageRound::progress() const {
    const Tally& tally = board_.tally();
    switch (plan_.task.kind) {
    case Task::Kind::Rows: return tally.rows;
    case Task::Kind::Coins: return tally.coins;
    case Task::Kind::Figure: return plan_.task.amount - board_.field().count(Block::Special::Figure);
    case Task::Kind::Fours: return tally.fours;
    case Task::Kind::Combos: return tally.combos;
    case Task::Kind::Last: return board_.steps() / kStepsPerSecond;
    default: return tally.pieces;
    }
}

bool StageRound::taskIsDone() const {
    switch (plan_.task.kind) {
    case Task::Kind::Puzzle: return board_.tally().pieces > 0 && board_.field().top() == kLowRows;
    case Task::Kind::Bury: return !board_.playing() && everPicked_;
    default: return progress() >= plan_.task.amount;
    }
}

bool StageRound::outOfPieces() const {
    return board_.state() == Board::State::OutOfOffers ||
           (plan_.task.kind == Task::Kind::Bury && progress() >= plan_.task.amount);
}

// In the task Bury the player scores for each piece under the limit, and not for the computer's rows.
Status StageRound::status() const {
    constexpr int kPointsUnderPar = 10;
    if (match_) {
        Status status = match_->status();
        status.outcome = !match_->hasRival() && match_->gameOver() ? Outcome::Won : status.outcome;
        return status;
    }
    const bool buries = plan_.task.kind == Task::Kind::Bury;
    Status status{Outcome::Playing, buries ? 0 : board_.tally().points, board_.steps()};
    if (taskIsDone()) {
        status.outcome = Outcome::Won;
        status.score += buries ? kPointsUnderPar * std::max(1, 1 + plan_.task.amount - progress()) : 0;
    } else if (!board_.playing() || outOfPieces() || outOfTime()) {
        status.outcome = Outcome::Lost;
    }
    return status;
}

StageRound::Loss StageRound::loss() const {
    if (match_ || (plan_.task.kind == Task::Kind::Bury && !outOfPieces()))
        return Loss::Beaten;
    if (outOfPieces())
        return Loss::OutOfPieces;
    return outOfTime() ? Loss::OutOfTime : Loss::Buried;
}

int StageRound::litRows() const {
    return std::min(kLowRows, board_.field().top() + plan_.lampRows.value_or(kLowRows));
}

// In a task of digging, taking the map's blocks away is progress too. In Bury it is the stack's height.
int StageRound::progressPercent() const {
    if (plan_.task.kind == Task::Kind::Bury)
        return 100 * board_.tallest() / kLowRows;
    const int rubbish = plan_.board.field.count(Block::Special::Rubbish);
    const int dug = rubbish - board_.field().count(Block::Special::Rubbish);
    return std::max(100 * progress() / plan_.task.amount,
                    plan_.task.kind == Task::Kind::Coins ? 100 * dug / std::max(1, rubbish) : 0);
}

Result StageRound::resultOfOneGame(const Versus& match) const {
    Result result = match.result();
    result.status = status();
    if (const std::optional<int> winner = match.gameWinner()) {
        result.sides[*winner].outcome = Outcome::Won;
        result.sides[1 - *winner].outcome = Outcome::Lost;
        result.sides[*winner].score += kBurialPoints;
    }
    return result;
}

Result StageRound::result() const {
    if (match_)
        return match_->hasRival() ? match_->result() : resultOfOneGame(*match_);
    const Tally& tally = board_.tally();
    Result result = Result::ofOneSide(status(),
                                      {{"pieces", tally.pieces},
                                       {"rows", tally.rows},
                                       {"coins", tally.coins},
                                       {"fours", tally.fours},
                                       {"combo", tally.bestCombo},
                                       {"height", board().tallest()},
                                       {"progress", progressPercent()}},
                                      board_.well().counts().totals(plan_.task.kind != Task::Kind::Bury));
    result.outOfTime = result.status.outcome == Outcome::Lost && loss() == Loss::OutOfTime;
    return result;
}

void StageRound::fields(Fields saved) {
    if (match_) {
        match_->fields(saved["match"]);
        return;
    }
    board_.fields(saved["board"]);
    placer_.fields(saved["computersKeyWait"]);
    saved["everPicked"].flag(everPicked_);
}

} // namespace petka::tetris
