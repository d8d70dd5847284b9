#include "common/core/maths/random.h"
#include "games/hive/model/symmetry.h"
#include "tests/games/hive/model/levels.h"

#include <map>
#include <set>

namespace petka::hive {
namespace {

/// Tries every order of drops. It has the rules in its own words, on rows of signs, and shares no code with
/// the game.
class BruteForce {
public:
    explicit BruteForce(const Level& level) {
        std::istringstream lines(levelText(level));
        std::string line;
        std::getline(lines, line);
        for (int row = 0; std::getline(lines, line); ++row)
            for (int x = 0; x < std::ssize(line); ++x)
                if (line[x] != ' ' && line[x] != '.')
                    signs_[{row, x}] = line[x];
        std::vector<int> tray(level.bees.size());
        std::ranges::transform(level.bees, tray.begin(), &Bee::axes);
        play(tray, {}, {});
    }

    int count() const { return static_cast<int>(layouts_.size()); }

private:
    using Place = std::pair<int, int>; ///< the row, and the column of the text
    using Bees = std::map<Place, int>;

    /// False if it wets a larva.
    bool pour(Place from, int way, const Bees& bees, std::set<std::pair<Place, int>>& gone,
              std::set<Place>& honey) const {
        constexpr std::array<Place, 6> kSteps{{{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}}};
        const Place to{from.first + kSteps[way].first, from.second + kSteps[way].second};
        if (!signs_.contains(to) || bees.contains(to) || !gone.emplace(to, way).second)
            return true;
        const char sign = signs_.at(to);
        honey.insert(to);
        bool dry = sign != '!';
        for (int next = 0; next < 6 && dry; ++next)
            if (sign == '*' || next == (sign == 'o' || sign == 'x' ? way : sign - '1'))
                dry = pour(to, next, bees, gone, honey);
        return dry;
    }

    void play(const std::vector<int>& tray, const Bees& bees, const std::set<Place>& honey) {
        if (!tray.empty() && !positions_.emplace(bees, honey).second)
            return;
        if (std::ranges::all_of(
                signs_, [&](const auto& cell) { return cell.second == '!' || honey.contains(cell.first); }))
            layouts_.insert(bees);
        for (int bee = 0; bee < std::ssize(tray); ++bee)
            for (const auto& [place, sign] : signs_)
                if (sign == 'o' && !honey.contains(place))
                    drop(tray, bee, place, bees, honey);
    }

    void drop(std::vector<int> tray, int bee, Place place, Bees bees, std::set<Place> honey) {
        bees[place] = tray[bee];
        honey.insert(place);
        std::set<std::pair<Place, int>> gone;
        for (int way = 0; way < 6; ++way)
            if ((tray[bee] >> way % 3 & 1) != 0 && !pour(place, way, bees, gone, honey))
                return;
        tray.erase(tray.begin() + bee);
        play(tray, bees, honey);
    }

    std::map<Place, char> signs_;
    std::set<std::pair<Bees, std::set<Place>>> positions_;
    std::set<Bees> layouts_;
};

void expectAgreement(std::string_view signs, int leastSolvable) {
    Random random(signs.size());
    int solvable = 0;
    for (int round = 0; round < 200; ++round) {
        Level level;
        for (int cell = 0; cell < 16; ++cell)
            level.comb.set(
                {cell / 4, cell % 4},
                CellType::fromCharacter(cell == 5 ? 'o' : random.pick(signs)).value_or(CellType()));
        for (int bees = round % 16 == 0 ? 4 : random.between(2, 3); bees > 0; --bees)
            level.bees.push_back({random.between(1, Bee::kKinds)});
        const int expected = BruteForce(level).count();
        for (const bool weigh : {true, false}) {
            const Solutions found = solve(level, {.solutions = 100'000, .weighAllDrops = weigh});
            ASSERT_EQ(found.count(), expected) << levelText(level);
            ASSERT_EQ(wins(level, found.first), expected > 0) << levelText(level);
        }
        solvable += expected > 0 ? 1 : 0;
    }
    EXPECT_GT(solvable, leastSolvable) << signs;
}

TEST(HiveSolver, AgreesWithBruteForce) {
    expectAgreement("ooooo...", 40);
}

TEST(HiveSolver, AgreesWithBruteForceOnEachSpecialCellAndOnAllTogether) {
    for (const char* signs : {"oooooo...x", "oooooooooooooooooooooo..........123456", "oooooooo...!",
                              "oooooo....*", "oooooooooooooooooooooooooo..........xx!!!***123456"})
        expectAgreement(signs, 15);
}

TEST(HiveSolver, SaysWhenItStopsCounting) {
    const Level level = parseLevels("bees: - - - -\noooooooo\noooooooo\noooooooo\noooooooo").front();
    EXPECT_EQ(solve(level, {.solutions = 5000}).count(), 8 * 8 * 8 * 8);
    EXPECT_FALSE(solve(level).complete);
    EXPECT_FALSE(solve(level, {.solutions = 5000, .trials = 50}).complete);
}

TEST(HiveShape, AFingerprintIgnoresTurnsAndMirrors) {
    const auto of = [](const std::string& rows) { return fingerprint(cells(rows)); };
    EXPECT_EQ(of("ooo\no"), of("ooo\n.o"));
    EXPECT_EQ(of("ooo\no"), of("oo\no\n.o"));
    EXPECT_EQ(of("ooo\n..o"), of(".ooo\no"));
    EXPECT_NE(of("ooo\no"), of("ooo\n..o"));
}

TEST(HiveShape, OnlyAHoleWithNoWayOutIsWalledIn) {
    EXPECT_EQ(walledIn(cells(".ooo\no..o\n.ooo")).size(), 2);
    EXPECT_TRUE(walledIn(cells(".ooo\no..o\n.o.o")).empty());
}

TEST(HiveShape, MovingACombKeepsItsSolution) {
    for (const Level& level : bothBooks()) {
        EXPECT_EQ(trimmed(centred(level.comb)), trimmed(level.comb));
        EXPECT_EQ(solve({centred(level.comb), level.bees}).count(), 1);
    }
}

} // namespace
} // namespace petka::hive
