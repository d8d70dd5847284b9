#include "games/hive/model/solver.h"

#include <algorithm>
#include <cmath>

namespace petka::hive {
namespace {

/// A backtracking search. Each empty cell has to be filled by a bee that is not yet placed, since more bees
/// never let honey go further, and each wet larva has to be shielded by one. The search takes the cell or
/// larva with the fewest such drops, and tries each. A drop that has been tried is barred from its siblings'
/// branches, so every layout is counted exactly once.
class Search {
public:
    Search(const Level& level, SearchLimits limits) : level_(level), limits_(std::move(limits)) {
        kinds_.reserve(level.bees.size());
        for (const Bee bee : level.bees) {
            if (const auto known = std::ranges::find(kinds_, bee, &Kind::bee); known != kinds_.end())
                ++known->left;
            else
                addKind(bee);
        }
    }

    Solutions run() {
        visit(everywhere_);
        return found_;
    }

private:
    struct Kind {
        Bee bee;
        int left = 1;
        /// For each cell, the cells that this bee fills from there if no other bee is in the way.
        std::array<CellSet, kCells> reach{};
        /// For each cell, the cells from which this bee fills it.
        std::array<CellSet, kCells> sources{};
    };
    /// For each kind of bee, the cells where it may still be dropped.
    using Options = std::array<CellSet, Bee::kKinds>;

    void addKind(Bee bee) {
        CellSet& allowed = everywhere_[kinds_.size()];
        Kind& kind = kinds_.emplace_back(Kind{bee});
        for (const Cell cell : level_.comb.plain()) {
            if (alwaysWets(level_.comb, bee, cell))
                continue;
            allowed.add(cell);
            kind.reach[cell.index()] = flowOf(level_.comb, bee, cell).honey;
            for (const Cell filled : kind.reach[cell.index()])
                kind.sources[filled.index()].add(cell);
        }
    }

    void visit(Options options) {
        const Flow flow = layout_.flow(level_.comb);
        const CellSet empty = level_.comb.toFill() - flow.honey;
        if (empty.empty() && flow.wetLarvae.empty())
            record();
        if (layout_.placed().size() == level_.bees.size())
            return;
        for (std::size_t k = 0; k < kinds_.size(); ++k)
            options[k] = kinds_[k].left > 0 ? options[k] - layout_.occupied() : CellSet();
        if (!empty.empty() && !enoughBeesFor(empty, options))
            return;
        // A layout that fills the comb may have room for a spare bee, dropped earlier. Those count too.
        Options drops = empty.empty() ? options : waysToFill(hardestOf(empty, options), options);
        if (!flow.wetLarvae.empty())
            drops = std::ranges::min(drops, waysToShield(options), {}, countOf);
        tryEach(drops, options);
    }

    static int countOf(const Options& drops) {
        int count = 0;
        for (const CellSet& cells : drops)
            count += cells.size();
        return count;
    }

    Options waysToShield(Options options) const {
        CellSet shortest = kWholeGrid;
        for (const Layout::Placed& each : layout_.placed()) {
            for (const Cell larva : flowOf(level_.comb, each.bee, each.cell, layout_.occupied()).wetLarvae) {
                CellSet way;
                for (const Run& run :
                     routeTo(runsOf(level_.comb, each.bee, each.cell, layout_.occupied()), larva))
                    way = way | run.cells();
                shortest = way.size() < shortest.size() ? way : shortest;
            }
        }
        for (CellSet& cells : options)
            cells = cells & shortest;
        return options;
    }

    void tryEach(Options drops, Options& options) {
        for (std::size_t k = 0; k < kinds_.size(); ++k) {
            for (const Cell cell : drops[k]) {
                found_.complete =
                    found_.complete && found_.trials < limits_.trials && !limits_.stop.stop_requested();
                if (!found_.complete)
                    return;
                ++found_.trials;
                layout_.push({kinds_[k].bee, cell});
                --kinds_[k].left;
                visit(options);
                ++kinds_[k].left;
                layout_.pop();
                options[k].remove(cell);
            }
        }
    }

    bool enoughBeesFor(const CellSet& empty, Options& options) {
        std::array<int, Bee::kKinds> best{};
        int spare = -empty.size();
        for (std::size_t k = 0; k < kinds_.size(); ++k) {
            for (const Cell cell : options[k]) {
                gains_[k][cell.index()] = (kinds_[k].reach[cell.index()] & empty).size();
                best[k] = std::max(best[k], gains_[k][cell.index()]);
            }
            spare += best[k] * kinds_[k].left;
        }
        if (spare < 0 || !limits_.weighAllDrops)
            return spare >= 0;
        for (std::size_t k = 0; k < kinds_.size(); ++k)
            for (const Cell cell : options[k])
                if (best[k] - gains_[k][cell.index()] > spare)
                    options[k].remove(cell);
        return true;
    }

    Options waysToFill(Cell cell, const Options& options) const {
        Options ways{};
        for (std::size_t k = 0; k < kinds_.size(); ++k)
            ways[k] = options[k] & kinds_[k].sources[cell.index()];
        return ways;
    }

    Cell hardestOf(const CellSet& empty, const Options& options) const {
        Cell hardest;
        int fewest = kCells * Bee::kKinds;
        for (const Cell cell : empty) {
            int ways = 0;
            for (std::size_t k = 0; k < kinds_.size() && ways < fewest; ++k)
                ways += kinds_[k].left > 0 ? (options[k] & kinds_[k].sources[cell.index()]).size() : 0;
            if (ways < fewest) {
                fewest = ways;
                hardest = cell;
            }
        }
        return hardest;
    }

    void record() {
        std::vector<Drop> drops = layout_.order(level_);
        if (drops.empty())
            return;
        if (found_.layouts.empty())
            found_.first = std::move(drops);
        found_.layouts.push_back(layout_);
        found_.complete = found_.count() <= limits_.solutions;
    }

    const Level& level_;
    SearchLimits limits_;
    std::vector<Kind> kinds_;
    Options everywhere_{};
    std::array<std::array<int, kCells>, Bee::kKinds> gains_{};
    Layout layout_;
    Solutions found_;
};

} // namespace

Solutions solve(const Level& level, const SearchLimits& limits) {
    return Search(level, limits).run();
}

int forcedPairs(const Level& level) {
    const Solutions found = solve(level, {.solutions = 0});
    return found.layouts.empty() ? 0 : found.layouts.front().forcedPairs(level.comb);
}

int gradeInTenths(const Level& level) {
    const Solutions found = solve(level, {.trials = 300'000, .weighAllDrops = false});
    const double trialsPerSolution = static_cast<double>(found.trials) / std::max(1, found.count());
    return static_cast<int>(std::lround(10 * std::log2(1 + trialsPerSolution))) + 2 * forcedPairs(level);
}

} // namespace petka::hive
