#include "games/hive/model/solver.h"

#include <algorithm>
#include <cmath>

namespace petka::hive {
namespace {

/// Some bee that is not yet placed has to fill each empty cell, since placing more bees never lengthens a
/// ray. So the search takes the empty cell with the fewest ways to be filled and tries each. A drop that has
/// been tried is barred from its siblings' branches, which is what counts every layout exactly once.
class Search {
public:
    Search(const Level& level, SearchLimits limits) : level_(level), limits_(std::move(limits)) {
        for (const Bee bee : level.bees) {
            if (const auto known = std::ranges::find(kinds_, bee, &Kind::bee); known != kinds_.end()) {
                ++known->left;
                continue;
            }
            Kind& kind = kinds_.emplace_back(Kind{bee});
            for (const Cell cell : level.comb)
                kind.reach[cell.index()] = bee.reach(cell, level.comb);
        }
    }

    Solutions run() {
        Options everywhere;
        everywhere.fill(level_.comb);
        visit(everywhere);
        return found_;
    }

private:
    struct Kind {
        Bee bee;
        int left = 1;
        /// With no bee in the way. Reach is mutual: these are also the cells from which it reaches this one.
        std::array<CellSet, kCells> reach{};
    };
    /// For each kind, the cells where it may still be dropped.
    using Options = std::array<CellSet, Bee::kKinds>;

    void visit(Options options) {
        const CellSet empty = level_.comb - layout_.honey(level_.comb);
        if (empty.empty())
            record();
        if (layout_.placed().size() == level_.bees.size())
            return;
        for (std::size_t k = 0; k < kinds_.size(); ++k)
            options[k] = kinds_[k].left > 0 ? options[k] - layout_.occupied() : CellSet();
        // A layout that fills the comb may still take a spare bee that was dropped earlier. Those count too.
        if (empty.empty())
            tryEach(options, options);
        else if (enoughBeesFor(empty, options))
            tryEach(waysToFill(hardestOf(empty, options), options), options);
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
            ways[k] = options[k] & kinds_[k].reach[cell.index()];
        return ways;
    }

    Cell hardestOf(const CellSet& empty, const Options& options) const {
        Cell hardest;
        int fewest = kCells * Bee::kKinds;
        for (const Cell cell : empty) {
            int ways = 0;
            for (std::size_t k = 0; k < kinds_.size() && ways < fewest; ++k)
                ways += kinds_[k].left > 0 ? (options[k] & kinds_[k].reach[cell.index()]).size() : 0;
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
