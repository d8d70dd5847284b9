#include "games/hive/model/solver.h"
#include "games/hive/model/timed/game.h"

#include <algorithm>

namespace petka::hive {

namespace {

/// Each step of the graded solver takes this many reaction times.
constexpr int kReactionsPerSolverStep = 2;
/// A click takes this many times as long as in a game of quick hands, since the honey's preview is read
/// first.
constexpr int kPlacingSlowness = 3;
/// The chance of a wrong drop, in percent, for each unit of `Skill::aimSpreadUnits`.
constexpr int kWrongPercentPerUnit = 1;

} // namespace

SeatInput Computer::decide(const Game& game) {
    if (game.resting() || game.status().over())
        return {};
    if (game.plan().task == Task::Level)
        return solveAtOnce(game.plan().level);
    if (std::exchange(comb_, game.comb()) != game.comb())
        waitSteps_ = kReactionsPerSolverStep * skill_.reactionSteps * game.problem().solverSteps;
    if (!target_ && --waitSteps_ <= 0) {
        target_ = chooseClick(game);
        waitSteps_ = kPlacingSlowness * skill_.clickSteps;
    }
    if (!target_)
        return {};
    // The pointer arrives halfway through the wait, and then hovers.
    pointer_ +=
        (pointerAt(*target_) - pointer_) / std::max(1, waitSteps_ - kPlacingSlowness * skill_.clickSteps / 2);
    SeatInput input{.path = {pointer_}};
    if (--waitSteps_ <= 0) {
        input.click = pointerAt(*target_);
        target_.reset();
    }
    return input;
}

// A whole level takes its moves as whole positions, so the computer thinks first and then places every bee.
SeatInput Computer::solveAtOnce(const Level& level) {
    if (!solution_) {
        const Solutions found = solve(level, {.solutions = 0});
        solution_ = found.first;
        waitSteps_ = kReactionsPerSolverStep * skill_.reactionSteps * found.trials;
    }
    return --waitSteps_ > 0 ? SeatInput() : moveTo(*solution_)[Seat::First];
}

Cell Computer::chooseClick(const Game& game) {
    const Board& board = game.board();
    const std::vector<Drop>& answer = game.problem().answer;
    const auto isWrong = [&](Drop drop) {
        const auto right = std::ranges::find(answer, drop.bee, &Drop::bee);
        return right != answer.end() && *right != drop;
    };
    if (const auto wrong = std::ranges::find_if(board.drops(), isWrong);
        wrong != board.drops().end() && game.plan().allowsLifting())
        return wrong->cell;
    const auto next = std::ranges::find_if(answer, [&](Drop drop) { return board.inTray(drop.bee); });
    if (next == answer.end())
        return {};
    if (game.held() != next->bee)
        return {kTrayRow, next->bee};

    std::vector<Drop> drops = legalDrops(board);
    std::erase_if(drops, [&](Drop drop) { return drop.bee != next->bee; });
    const bool errs = random_.chance((kWrongPercentPerUnit * skill_.aimSpreadUnits).whole());
    if (drops.empty() || (!errs && std::ranges::count(drops, *next) > 0))
        return next->cell;
    // A wrong drop still looks plausible: it is the fullest of three.
    const auto filled = [&](Drop drop) { return (board.preview(drop).honey - board.honey()).size(); };
    random_.shuffle(drops);
    drops.resize(std::min<std::size_t>(drops.size(), 3));
    return std::ranges::max(drops, {}, filled).cell;
}

} // namespace petka::hive
