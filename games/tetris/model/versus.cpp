#include "games/tetris/model/versus.h"

#include "games/tetris/model/link/relay.h"

#include <algorithm>

namespace petka::tetris {

Versus::Versus(Seed seed, const std::optional<Manner>& rival, int firstLevel)
    : seed_(seed), firstLevel_(firstLevel), rival_(rival), boards_(newBoards()) {}

Versus Versus::relayed(Seed seed) {
    Versus match(seed, {});
    match.relayed_ = true;
    return match;
}

std::array<Board, 2> Versus::newBoards() const {
    const BoardRules rules{.firstLevel = firstLevel_, .keepsOut = true};
    BoardRules first = rules;
    if (rival_ && rival_->manner().temper == Picker::Nobody)
        first.picker = Picker::Nobody;
    Random seeds(Random(seed_).next() + game_);
    return {Board(first, seeds.next()), Board(rules, seeds.next())};
}

Events Versus::step(const Input& input) {
    if (gameOver())
        return stepBetweenGames();
    if (relayed_)
        return stepRelayed(input);
    std::array inputs{pendingInputFor(0), pendingInputFor(1)};
    if (rival_) {
        inputs[0].keys = input[kPlacerSeat];
        inputs[0].aids = aids_[0].atFullPace();
        inputs[1].pick = pickIn(input);
        inputs[0].pick = rival_->pick(boards_[0].well(), boards_[0].offer());
        inputs[1].keys = rival_->place(boards_[1].well());
    } else {
        inputs[0].keys = input[Seat::Second];
        inputs[1].pick = pickIn(input[Seat::Second]);
        inputs[1].keys = input[Seat::First];
        inputs[0].pick = pickIn(input[Seat::First]);
        inputs[0].aids = aids_[0];
        inputs[1].aids = aids_[1];
    }
    Events events = stepSide(0, inputs[0]);
    std::ranges::move(stepSide(1, inputs[1]), std::back_inserter(events));
    return events;
}

Events Versus::stepRelayed(const Input& input) {
    Events events;
    for (const int side : {0, 1})
        if (const std::optional<BoardInput> board = fromRelayed(input.seats[side], aids_[side]))
            std::ranges::move(stepSide(side, *board), std::back_inserter(events));
    return events;
}

BoardInput Versus::pendingInputFor(int side) const {
    const Board& other = boards_[1 - side];
    return {.rubbish = std::clamp(other.tally().sent - boards_[side].tally().received, 0, kMostWaitingRows),
            .stop = !other.playing()};
}

Events Versus::stepSide(int side, const BoardInput& input) {
    if (!boards_[side].playing())
        return {};
    Events events = boards_[side].step(input);
    for (Event& event : events)
        event.side = side;
    if (const std::optional<int> won = gameWinner())
        events.push_back({.kind = Event::Kind::Won, .side = *won});
    return events;
}

Events Versus::stepBetweenGames() {
    if (winner() || ++betweenSteps_ < kBetweenGamesSteps)
        return {};
    earlierSteps_ = status().steps;
    earlier_ = {Earlier{wins(0), status(0).score, fours(0), sent(0), counts(0)},
                Earlier{wins(1), status(1).score, fours(1), sent(1), counts(1)}};
    betweenSteps_ = 0;
    ++game_;
    boards_ = newBoards();
    return {{Event::Kind::NextGame}};
}

// In a network game both wells can fill up before either side is told. The one that lasted longer wins.
std::optional<int> Versus::gameWinner() const {
    const auto lasted = [](const Board& board) {
        return std::pair(board.state() == Board::State::Stopped, board.steps());
    };
    if (!gameOver() || lasted(boards_[0]) == lasted(boards_[1]))
        return {};
    return lasted(boards_[0]) > lasted(boards_[1]) ? 0 : 1;
}

std::optional<int> Versus::winner() const {
    const std::optional<int> last = gameWinner();
    return last && wins(*last) >= kGamesToWin ? last : std::nullopt;
}

Status Versus::status(int side) const {
    const Outcome ending = winner() == side ? Outcome::Won : Outcome::Lost;
    return {winner() ? ending : Outcome::Playing, earlier_[side].points + boards_[side].tally().points,
            earlierSteps_ + std::max(boards_[0].steps(), boards_[1].steps())};
}

Result Versus::result() const {
    Result result{.status = status(),
                  .counts = {{"fours", fours(0)}, {"sent", sent(0)}, {"losses", wins(1)}}};
    for (int side = 0; side < (rival_ ? 1 : 2); ++side) {
        SideResult& own =
            result.sides.emplace_back(Result::ofOneSide(status(side), {}, counts(side).totals()).sides[0]);
        // Whoever wins a match with no points has only waited for the other player to lose.
        if (own.score == 0)
            own.entry.reset();
    }
    return result;
}

void Versus::catchUpWith(const Versus& copy, int side) {
    if (copy.seed_ != seed_ || (copy.game_ > game_ && boards_[1 - side].playing()))
        throw ImpossibleState("game");
    if (copy.game_ > game_)
        *this = copy;
    else if (copy.game_ == game_)
        boards_[side] = copy.boards_[side];
}

void Versus::fields(Fields saved) {
    saved["seed"].bits(seed_);
    saved["game"].number(game_, 0, 10'000);
    saved["boards"].array(boards_, &Board::fields);
    if (rival_)
        rival_->fields(saved["computersKeyWait"]);
    saved["earlier"].array(earlier_, [](Earlier& side, Fields each) {
        each["wins"].number(side.wins, 0, kGamesToWin - 1);
        each["points"].number(side.points, 0, kMostPoints);
        each["fours"].number(side.fours, 0, kMostPoints);
        each["sent"].number(side.sent, 0, kMostPoints);
        side.counts.fields(each);
    });
    saved["earlierSteps"].number(earlierSteps_, 0, kMostSteps);
    saved["betweenSteps"].number(betweenSteps_, 0, stepsInSeconds(60));
}

} // namespace petka::tetris
