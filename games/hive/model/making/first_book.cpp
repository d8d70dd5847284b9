#include "games/hive/model/making/books.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/solver.h"
#include "games/hive/model/symmetry.h"

#include <algorithm>
#include <set>

namespace petka::hive {
namespace {

struct Tier {
    int bees;
    int levels;
};

constexpr std::array<Tier, 5> kTiers{{{2, 6}, {3, 18}, {4, 28}, {5, 28}, {6, 20}}};
/// The number of candidates that are generated for each level of a tier.
constexpr int kChoice = 3;

struct Graded {
    Level level;
    int grade;
    bool orderMatters;
};

std::vector<Graded> easiestFirst(const Tier& tier, Random& random, std::set<std::string>& shapes) {
    std::vector<Graded> pool;
    while (static_cast<int>(pool.size()) < kChoice * tier.levels) {
        const Level level = generate({tier.bees}, random);
        if (shapes.insert(fingerprint(level.comb.cells())).second)
            pool.push_back({level, gradeInTenths(level), forcedPairs(level) > 0});
    }
    std::ranges::stable_sort(pool, {}, &Graded::grade);
    return pool;
}

} // namespace

std::vector<Level> generateFirstBook(Seed seed) {
    Random random(seed);
    std::set<std::string> shapes;
    std::vector<Level> levels;
    std::vector<Graded> climb;
    for (const Tier& tier : kTiers) {
        std::vector<Graded> pool = easiestFirst(tier, random, shapes);
        if (levels.empty()) {
            // The first tier is the tutorial: the order of drops matters only from the fourth level on.
            for (int number = 1; number <= tier.levels; ++number) {
                auto next = std::ranges::find(pool, number > 3, &Graded::orderMatters);
                next = next == pool.end() ? pool.begin() : next;
                levels.push_back(next->level);
                pool.erase(next);
            }
            continue;
        }
        // The easiest third of a tier is skipped, since it is no harder than the previous tier.
        for (int i = 0; i < tier.levels; ++i)
            climb.push_back(pool[tier.levels + (kChoice - 1) * i]);
    }
    std::ranges::stable_sort(climb, {}, &Graded::grade);
    for (const Graded& each : climb)
        levels.push_back(each.level);
    return levels;
}

} // namespace petka::hive
