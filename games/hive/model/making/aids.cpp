#include "games/hive/model/making/aids.h"

#include "games/hive/model/making/judging.h"
#include "games/hive/model/shape.h"

#include <algorithm>
#include <set>

namespace petka::hive {
namespace {

constexpr int kTraysOfEachSize = 40;
constexpr int kTrayChanges = 500;
constexpr int kMostCombChanges = 16;
constexpr int kChangesSolved = 6;
constexpr int kFreshStarts = 8;

/// Solves a search's candidates, and limits the total work, which is counted in trial drops.
class Budget {
public:
    explicit Budget(const SearchWatch& watch) : watch_(watch) {}

    Solutions solveWithin(const Level& level, int solutions, int trials) {
        Solutions found = solve(level, {.solutions = solutions, .trials = trials, .stop = watch_.stop});
        spent_ += kCostOfStarting + found.trials;
        passed(spent_, kAll);
        return found;
    }

    /// Reports progress toward one of the search's limits. The limit that is nearest to running out is shown.
    void passed(int done, int all) {
        percent_ = std::clamp(static_cast<int>(100LL * done / all), percent_, 100);
        watch_.report(percent_);
    }

    bool lasts() const { return spent_ < kAll && !watch_.stop.stop_requested(); }

private:
    static constexpr int kAll = 4'000'000;
    static constexpr int kCostOfStarting = 100;

    const SearchWatch& watch_;
    int spent_ = 0;
    int percent_ = 0;
};

struct Candidate {
    Level level;
    Solutions known;
};

std::optional<Candidate> tryTray(const Level& level, Budget& budget) {
    Solutions found = budget.solveWithin(level, 200, 20'000);
    return found.count() == 0 ? std::nullopt : std::optional(Candidate{level, std::move(found)});
}

/// Returns the first random tray that fills the comb, trying one bee, then two, and so on, most axes first.
std::optional<Candidate> smallestTray(const Comb& comb, Random& random, Budget& budget) {
    for (std::size_t size = 1; size <= kMostBees; ++size) {
        for (int tried = 0; tried < kTraysOfEachSize && budget.lasts(); ++tried) {
            Level level{comb, std::vector(size, Bee{Bee::kKinds})};
            for (Bee& bee : level.bees)
                if (random.chance(100 * tried / kTraysOfEachSize))
                    bee.axes = random.between(1, Bee::kKinds);
            if (budget.solveWithin(level, 0, 4000).count() > 0)
                return tryTray(level, budget);
        }
    }
    return {};
}

/// Ranks a candidate; lower is better. Compares the unused bees, then the number of solutions. If those are
/// too many to count it compares the bees' axes, since fewer axes give fewer solutions.
std::tuple<int, bool, int, int> flawsOf(const Candidate& candidate) {
    const std::vector<Bee>& bees = candidate.level.bees;
    int axes = 0;
    for (const Bee bee : bees)
        axes += std::popcount(static_cast<unsigned>(bee.axes));
    const bool counted = candidate.known.complete;
    return {static_cast<int>(bees.size() - candidate.known.first.size()), !counted,
            counted ? candidate.known.count() : 0, counted ? 0 : axes};
}

std::vector<Bee> changedTray(std::vector<Bee> bees, Random& random) {
    random.shuffle(bees);
    if (bees.size() > 1 && random.chance(10))
        bees.pop_back();
    else if (bees.size() < kMostBees && random.chance(15))
        bees.push_back({random.between(1, Bee::kKinds)});
    for (int changed = std::min(random.between(1, 2), static_cast<int>(bees.size())); changed > 0; --changed)
        bees[changed - 1].axes = random.between(1, Bee::kKinds);
    std::ranges::sort(bees);
    return bees;
}

/// Returns every comb that differs in one cell or one mirrored pair, and is not split apart by the change.
std::vector<Comb> nearbyCombs(const Comb& comb, std::optional<int> mirrorX) {
    std::vector<Comb> combs;
    const bool whole = connected(comb.cells());
    const auto add = [&](Cell cell, CellKind kind) {
        Comb next = comb;
        setMirrored(next, cell, {kind}, mirrorX);
        if ((comb.specials() - next.specials()).empty() && (!whole || connected(next.cells())))
            combs.push_back(next);
    };
    for (const Cell cell : kWholeGrid - comb.cells())
        if (neighboursIn(comb.cells(), cell) > 0)
            add(cell, CellKind::Plain);
    for (const Cell cell : comb.plain()) {
        add(cell, CellKind::Hole);
        if (!comb.all(CellKind::Capped).empty())
            add(cell, CellKind::Capped);
    }
    return combs;
}

Solutions countFor(const Level& level, Budget& budget) {
    return budget.solveWithin(level, 400, 60'000);
}

/// Takes the changes that remove most known solutions but not all, and returns the one that leaves fewest.
std::optional<Candidate> bestChange(const Candidate& now, std::optional<int> mirrorX, Random& random,
                                    Budget& budget) {
    std::vector<std::pair<int, Comb>> promising;
    for (const Comb& comb : nearbyCombs(now.level.comb, mirrorX))
        if (const int left = survivors(now.known, comb); left > 0 && left < now.known.count())
            // The random factor varies each fresh start.
            promising.emplace_back(left * random.between(2, 6), comb);
    std::ranges::stable_sort(promising, {}, &std::pair<int, Comb>::first);
    promising.resize(std::min<std::size_t>(promising.size(), kChangesSolved));
    std::optional<Candidate> best;
    for (const auto& [left, comb] : promising) {
        const Level level{comb, now.level.bees};
        Candidate next{level, countFor(level, budget)};
        if (next.known.count() > 0 && (!best || flawsOf(next) < flawsOf(*best)))
            best = std::move(next);
    }
    return best;
}

} // namespace

std::optional<Level> suggestBees(const Comb& comb, Random& random, const SearchWatch& watch) {
    Budget budget(watch);
    std::optional<Candidate> smallest = smallestTray(comb, random, budget);
    if (!smallest)
        return {};
    Candidate best = std::move(*smallest);
    const std::size_t mostBees = best.level.bees.size() + 1;
    std::set<std::vector<Bee>> tried;
    for (int change = 0; change < kTrayChanges && !best.known.unique() && budget.lasts(); ++change) {
        budget.passed(change, kTrayChanges);
        const Level level{comb, changedTray(best.level.bees, random)};
        if (level.bees.size() > mostBees || !tried.insert(level.bees).second)
            continue;
        if (std::optional<Candidate> next = tryTray(level, budget); next && flawsOf(*next) <= flawsOf(best))
            best = std::move(*next);
    }
    return watch.stop.stop_requested() ? std::nullopt : std::optional(best.level);
}

std::optional<Level> makeUnique(const Level& level, std::optional<int> mirrorX, Random& random,
                                const SearchWatch& watch) {
    Budget budget(watch);
    const Candidate first{level, countFor(level, budget)};
    for (int start = 0; start < kFreshStarts; ++start) {
        budget.passed(start, kFreshStarts);
        std::optional<Candidate> now = first;
        for (int change = 0; now && change <= kMostCombChanges && budget.lasts(); ++change) {
            if (now->known.unique())
                return now->level;
            now = bestChange(*now, mirrorX, random, budget);
        }
    }
    return {};
}

} // namespace petka::hive
