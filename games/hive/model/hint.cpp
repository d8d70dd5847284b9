#include "games/hive/model/hint.h"

#include <algorithm>
#include <tuple>

namespace petka::hive {
namespace {

using Reason = Hint::Reason;

/// The extra effort of a reason that the player cannot check by counting, measured in drops to rule out.
constexpr int kWorthOfCounting = 4;

Board agreeingPart(const Board& board, const Layout& solution) {
    const Level& level = board.level();
    Board kept(level);
    for (const Drop step : solution.order(level)) {
        const Bee bee = level.bees[step.bee];
        const std::optional<int> placed = board.slot(step.cell).bee;
        if (placed && level.bees[*placed] == bee &&
            (solution.blockersOf({bee, step.cell}, level.comb) - kept.occupied()).empty())
            kept = kept.dropped({*placed, step.cell}).value_or(kept);
    }
    return kept;
}

std::vector<Drop> readyDrops(const Board& kept, const Layout& solution) {
    const Level& level = kept.level();
    std::vector<Drop> ready;
    for (const Drop step : solution.order(level)) {
        const Bee bee = level.bees[step.bee];
        if (kept.occupied().has(step.cell) ||
            !(solution.blockersOf({bee, step.cell}, level.comb) - kept.occupied()).empty())
            continue;
        int index = 0;
        while (level.bees[index] != bee || !kept.inTray(index))
            ++index;
        ready.push_back({index, step.cell});
    }
    return ready;
}

/// Every drop that is still possible on a board, with the empty cells that it would fill.
class Ways {
public:
    struct Way {
        Bee bee;
        Cell from;
        CellSet fills;
    };

    explicit Ways(const Board& board) : empty_(board.level().comb.toFill() - board.honey()) {
        const Level& level = board.level();
        for (int index = 0; index < std::ssize(level.bees); ++index) {
            const Bee bee = level.bees[index];
            if (!board.inTray(index) || beesLeft_[bee.axes]++ > 0)
                continue;
            for (const Cell cell : level.comb.plain() & empty_)
                if (!alwaysWets(level.comb, bee, cell))
                    ways_.push_back(
                        {bee, cell, flowOf(level.comb, bee, cell, board.occupied()).honey & empty_});
        }
    }

    const CellSet& empty() const { return empty_; }

    std::vector<Way> to(Cell cell) const {
        std::vector<Way> found = ways_;
        std::erase_if(found, [cell](const Way& way) { return !way.fills.has(cell); });
        return found;
    }

    bool leavesTooMuch(const Way& taken) const {
        const CellSet rest = empty_ - taken.fills;
        std::array<int, Bee::kKinds + 1> most{};
        for (const Way& way : ways_)
            most[way.bee.axes] = std::max(most[way.bee.axes], (way.fills & rest).size());
        int fillable = -most[taken.bee.axes];
        for (std::size_t axes = 0; axes < most.size(); ++axes)
            fillable += beesLeft_[axes] * most[axes];
        return rest.size() > fillable;
    }

private:
    CellSet empty_;
    std::array<int, Bee::kKinds + 1> beesLeft_{}; ///< Indexed by Bee::axes.
    std::vector<Way> ways_;
};

struct Argument {
    Drop drop;
    Cell cell;
    Reason reason = Reason::OneOfSeveral;
    CellSet ruledOut{};
    int effort = 0; ///< How hard the argument is for a player to follow.
};

Argument argue(const Ways& ways, Bee bee, Drop drop, Cell cell, bool onlySolution) {
    std::vector<Ways::Way> others = ways.to(cell);
    std::erase_if(others, [&](const Ways::Way& way) { return way.bee == bee && way.from == drop.cell; });
    // An argument about the bee's own cell teaches least, so it costs one more.
    Argument argument{
        .drop = drop, .cell = cell, .effort = static_cast<int>(others.size()) + (cell == drop.cell ? 1 : 0)};
    if (std::ranges::all_of(others, [&](const Ways::Way& way) { return ways.leavesTooMuch(way); })) {
        argument.reason = others.empty() ? Reason::OnlyWay : Reason::OthersFillTooLittle;
    } else {
        argument.effort += kWorthOfCounting;
        if (!onlySolution)
            return argument;
        argument.reason = Reason::OthersAreDeadEnds;
    }
    for (const Ways::Way& way : others)
        argument.ruledOut.add(way.from);
    argument.ruledOut.remove(drop.cell);
    return argument;
}

/// The cells that only the bee on the cell `bee` fills in the solution.
CellSet ownCells(const Layout& solution, const Comb& comb, Cell bee) {
    CellSet own = comb.toFill();
    for (const Layout::Placed& other : solution.placed())
        if (other.cell != bee)
            own = own - flowOf(comb, other.bee, other.cell, solution.occupied()).honey;
    return own;
}

/// Avoids ringing a `vacated` cell, from which a bee was just sent back: that would read as "put it back".
Argument plainestArgument(const Board& kept, const Layout& solution, const std::vector<Drop>& ready,
                          const CellSet& vacated, bool onlySolution) {
    const Ways ways(kept);
    std::vector<Argument> arguments;
    for (const Drop drop : ready)
        for (const Cell cell : ownCells(solution, kept.level().comb, drop.cell))
            arguments.push_back(argue(ways, kept.level().bees[drop.bee], drop, cell, onlySolution));
    return std::ranges::min(arguments, {}, [&vacated](const Argument& each) {
        return std::pair(vacated.has(each.cell) && each.cell != each.drop.cell, each.effort);
    });
}

/// Returns a GoesFirst argument if the player put a bee on its right cell, but too early.
std::optional<Argument> argumentFromOrder(const Board& board, const Layout& solution,
                                          const std::vector<Drop>& ready) {
    const Level& level = board.level();
    for (const Layout::Placed& early : solution.placed()) {
        const std::optional<int> placed = board.slot(early.cell).bee;
        if (!placed || level.bees[*placed] != early.bee)
            continue;
        for (const Drop drop : ready)
            if (solution.blockersOf(early, level.comb).has(drop.cell))
                return Argument{drop, early.cell, Reason::GoesFirst};
    }
    return {};
}

/// The cells from which the hint sent a bee back, and on which the last bee would not win.
CellSet wrongCells(const Board& board, const Board& kept, int lastBee) {
    CellSet wrong;
    for (const Cell cell : board.occupied() - kept.occupied() - kept.honey())
        if (!kept.dropped({lastBee, cell}).value_or(kept).full())
            wrong.add(cell);
    return wrong;
}

/// Rings the empty cell that the fewest drops reach. Two cells are chosen last: the answer, which a ring
/// would give away, and a cell that a bee has just left, where a ring would read as "put it back".
Hint lastBeeHint(const Board& board, const Board& kept, int sentBack, Drop answer) {
    const Ways ways(kept);
    const CellSet ruledOut = wrongCells(board, kept, answer.bee);
    const auto rank = [&](Cell cell) {
        return std::tuple(ruledOut.has(cell), cell == answer.cell, ways.to(cell).size());
    };
    Cell ringed = answer.cell;
    for (const Cell cell : ways.empty())
        if (rank(cell) < rank(ringed))
            ringed = cell;
    return {kept, sentBack, Reason::LastBee, ringed, ruledOut};
}

} // namespace

Solutions solveForHints(const Level& level, const std::stop_token& stop) {
    const Solutions many = solve(level, {.solutions = 300, .trials = 100'000, .stop = stop});
    return many.count() > 0 || many.complete ? many : solve(level, {.solutions = 0, .stop = stop});
}

Hint hintFor(const Board& board, const Solutions& solutions) {
    const Layout& solution = *std::ranges::max_element(
        solutions.layouts, {}, [&](const Layout& each) { return agreeingPart(board, each).drops().size(); });
    Board kept = agreeingPart(board, solution);
    // Every bee was on its right cell, in the wrong order. One is lifted, so that the player makes the win.
    if (kept.full())
        kept = kept.lifted(kept.drops().back().bee);
    const auto sentBack = static_cast<int>(board.drops().size() - kept.drops().size());
    std::vector<Drop> ready = readyDrops(kept, solution);
    if (kept.drops().size() + 1 == solution.placed().size())
        return lastBeeHint(board, kept, sentBack, ready.front());
    if (board.drops().empty())
        ready.resize(1);
    const Argument best =
        argumentFromOrder(board, solution, ready)
            .value_or(plainestArgument(kept, solution, ready, board.occupied() - kept.occupied(),
                                       solutions.unique()));
    return {kept.dropped(best.drop).value_or(kept), sentBack, best.reason, best.cell, best.ruledOut};
}

} // namespace petka::hive
