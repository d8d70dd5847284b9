#include "common/cup/praise.h"
#include "tests/common/cup/events.h"

#include <gtest/gtest.h>

namespace petka::cup {

namespace {

Cup cupOf(int players, Format format = {.handicaps = false}, Seed seed = 1) {
    return {test::cupEvents(), format, std::vector<Entrant>(players), seed};
}

/// Plays a heat, in which each entrant achieves the percentage of the event's par that has their index.
void playHeat(Cup& cup, const std::vector<int>& percents) {
    if (cup.heat().over())
        cup.begin(*cup.offer().front());
    while (!cup.heat().over()) {
        std::vector<int> merits;
        for (const Turn& turn : cup.turnsToPlay())
            merits.push_back((cup.heat().event->par * percents[turn.entrant] + 99) / 100);
        cup.record(merits);
    }
}

std::vector<int> totalsOf(const Cup& cup) {
    std::vector<int> totals(cup.entrants().size());
    for (int entrant = 0; entrant < std::ssize(totals); ++entrant)
        totals[entrant] = cup.pointsOf(entrant);
    return totals;
}

std::vector<int> orderOf(const Heat& heat) {
    std::vector<int> order(heat.turns.size());
    std::ranges::transform(heat.turns, order.begin(), &Turn::entrant);
    return order;
}

/// Plays a cup with random results and choices, in which people come and go.
Cup randomCup(Seed seed, const std::function<void(const Cup&)>& check = [](const Cup&) {}) {
    Random random(seed);
    const int players = random.between(kFewestPlayers, kMostPlayers);
    Cup cup = cupOf(players, {random.pick(kLengths), random.chance(20), random.chance(70), random.chance(50)},
                    seed);
    while (!cup.over()) {
        if (cup.heat().over() && random.chance(30)) {
            std::vector<Entrant> entrants = cup.entrants();
            if (entrants.size() < kMostEntrants && random.chance(50))
                entrants.emplace_back();
            Entrant& toggled = entrants[random.below(static_cast<int>(cup.entrants().size()))];
            toggled.present = !toggled.present;
            const auto present = std::ranges::count(entrants, true, &Entrant::present);
            if (present >= kFewestPlayers && present <= kMostPlayers && !cup.isDecider(cup.heats().size()))
                cup.setEntrants(entrants);
        }
        if (cup.heat().over())
            cup.begin(*random.pick(cup.offer()));
        std::vector<int> merits(cup.turnsToPlay().size());
        for (int& merit : merits)
            merit = cup.heat().event->par * random.below(4) / 2;
        cup.record(merits);
        check(cup);
    }
    return cup;
}

} // namespace

TEST(Cup, PlacesPayAndTheLastGetsSomeToo) {
    Cup cup = cupOf(4);
    playHeat(cup, {50, 200, 0, 100});
    EXPECT_EQ(totalsOf(cup), (std::vector{2, 5, 1, 3}));
    playHeat(cup, {100, 100, 0, 0});
    EXPECT_EQ(totalsOf(cup), (std::vector{7, 10, 3, 5})) << "equal results share the better place";
}

TEST(Cup, TheLeaderGoesFirstAndWhoeverTrailsChooses) {
    Cup cup = cupOf(3);
    playHeat(cup, {100, 0, 200});
    EXPECT_EQ(cup.chooser(), 1);
    EXPECT_EQ(cup.offer().size(), 3U);
    EXPECT_EQ(cup.offer(), Cup(test::cupEvents(), stateOf(cup)).offer())
        << "a restart does not change the offer";
    cup.begin(*cup.offer().back());
    EXPECT_EQ(orderOf(cup.heat()), (std::vector{2, 0, 1}));
}

TEST(Cup, TheFinalCountsDoubleAndATieIsSettledByTheLeadersAlone) {
    Cup cup = cupOf(3, {.events = 3, .handicaps = false});
    playHeat(cup, {200, 100, 0});
    playHeat(cup, {200, 100, 0});
    playHeat(cup, {100, 200, 0});
    EXPECT_EQ(totalsOf(cup), (std::vector{12, 12, 4}));
    EXPECT_FALSE(cup.over());
    playHeat(cup, {200, 100, 900});
    EXPECT_EQ(cup.heat().turns.size(), 2U);
    EXPECT_TRUE(cup.over());
    EXPECT_EQ(cup.leaders(), std::vector{0});
}

TEST(Cup, ATieThatNeverBreaksIsShared) {
    Cup cup = cupOf(2);
    while (!cup.over())
        playHeat(cup, {0, 0});
    EXPECT_EQ(std::ssize(cup.heats()), 5 + kMostDeciders);
    EXPECT_EQ(cup.leaders().size(), 2U);
}

TEST(Cup, EveryoneGetsTheSameSeedUnlessWatchingWouldGiveTheAnswerAway) {
    for (const char* key : {"chimney", "two-bees"}) {
        Cup cup = cupOf(2);
        playHeat(cup, {0, 0});
        cup.begin(test::cupEvent(key));
        const Seed first = cup.seedOfTurn();
        cup.record(std::array{1});
        EXPECT_EQ(cup.seedOfTurn() == first, test::cupEvent(key).game != "hive") << key;
    }
}

TEST(Cup, ACupOfFiveVisitsEveryGameAndAvoidsTheLastTwoCups) {
    Random random(5);
    std::vector<std::string> recent;
    std::vector<std::string> played;
    for (Seed seed = 0; seed < 60; ++seed) {
        Cup cup(test::cupEvents(), {}, std::vector<Entrant>(2), seed, recent);
        std::set<std::string> games;
        for (; !cup.over(); games.insert(cup.heat().event->game)) {
            if (cup.heat().over())
                cup.begin(*random.pick(cup.offer()));
            playHeat(cup, {500, 0});
        }
        EXPECT_EQ(games.size(), 5U);
        for (const Heat& heat : cup.heats())
            EXPECT_EQ(std::count(played.end() - std::min<std::ptrdiff_t>(10, std::ssize(played)),
                                 played.end(), heat.event->key),
                      0);
        for (const Heat& heat : cup.heats())
            played.push_back(heat.event->key);
        recent = cup.recentAfterwards();
    }
}

TEST(Cup, TheFirstChoiceOfTwoWhoAskedForItHasAGameFaceToFace) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Cup cup = cupOf(2, {.faceToFace = true}, seed);
        playHeat(cup, {0, 0});
        EXPECT_EQ(std::ranges::count(cup.offer(), 2, &Stage::seats), 1) << seed;
    }
}

TEST(Cup, FaceToFaceIsOfferedOnlyToTwoRivalsWhoAskedForIt) {
    const auto everOffered = [](int players, const Format& format) {
        bool offered = false;
        for (Seed seed = 0; seed < 40; ++seed) {
            Cup cup = cupOf(players, format, seed);
            playHeat(cup, {0, 0, 0});
            offered = offered || std::ranges::count(cup.offer(), 2, &Stage::seats) > 0;
        }
        return offered;
    };
    EXPECT_TRUE(everOffered(2, {.faceToFace = true}));
    EXPECT_FALSE(everOffered(2, {}));
    EXPECT_FALSE(everOffered(3, {.faceToFace = true}));
    EXPECT_FALSE(everOffered(2, {.together = true, .faceToFace = true}));
}

TEST(Cup, ANewcomerStartsLevelWithTheLastAndLeavingGainsNothing) {
    Cup cup = cupOf(3);
    playHeat(cup, {200, 100, 0});
    std::vector<Entrant> entrants = cup.entrants();
    entrants[2].present = false;
    cup.setEntrants(entrants);
    playHeat(cup, {200, 100});
    entrants[2].present = true;
    entrants.emplace_back();
    cup.setEntrants(entrants);
    EXPECT_EQ(totalsOf(cup), (std::vector{6, 3, 1, 3}));
    playHeat(cup, {0, 0, 0, 0});
    EXPECT_EQ(cup.heat().turns.size(), 4U);
}

TEST(Cup, ATeamAtItsParsReachesTheTargetAndAnIdleOneDoesNot) {
    for (const int percent : {kUsualPar, 0}) {
        Cup cup = cupOf(3, {.events = 3, .together = true});
        EXPECT_EQ(cup.target(), 9 * 3 * 4);
        while (!cup.over())
            playHeat(cup, {percent, percent, percent});
        EXPECT_EQ(cup.heats().size(), 3U);
        EXPECT_EQ(cup.teamPoints() >= cup.target(), percent > 0);
    }
}

TEST(Handicap, TheWeakerPlayerWinsByBeatingTheirOwnPar) {
    std::vector<Entrant> entrants(2);
    entrants[1].aids = kAllAids;
    for (const bool handicaps : {true, false}) {
        Cup cup(test::cupEvents(), {.handicaps = handicaps}, entrants, 1);
        EXPECT_EQ(cup.heat().bonusPercentOf(*cup.heat().turnOf(1)), handicaps ? 40 : 0);
        cup.record(std::array{100});
        cup.record(std::array{80});
        EXPECT_EQ(cup.leaders(), std::vector{handicaps ? 1 : 0});
    }
}

TEST(Handicap, AParRisesQuicklyFallsSlowlyAndItsBonusHasACeiling) {
    EXPECT_EQ(parAfter(70, 130), 91);
    EXPECT_EQ(parAfter(70, 10), 66);
    EXPECT_EQ(parAfter(70, 70), 70);
    EXPECT_EQ(parAfter(kLeastPar, 0), kLeastPar);
    EXPECT_LE(parAfter(kMostPar, 100'000), kMostPar);
    EXPECT_EQ(bonusPercent(kLeastPar, kMostPar), kMostBonusPercent);
    EXPECT_EQ(bonusPercent(90, 90), 0);
}

// Two players are equally good. One of them plays some cups badly on purpose, to get a handicap for the
// others.
TEST(Handicap, PlayingBadlyOnPurposeWinsFewerCups) {
    const auto cupsWon = [](int thrown, int period) {
        Random random(3);
        std::vector<Entrant> entrants(2);
        int won = 0;
        for (int index = 0; index < 240; ++index) {
            Cup cup(test::cupEvents(), {}, entrants, index);
            while (!cup.over()) {
                const int honest = random.between(50, 110);
                playHeat(cup, {index % period < thrown ? 0 : random.between(50, 110), honest});
            }
            won += cup.leaders() == std::vector{0} ? 1 : 0;
            entrants = cup.entrants();
        }
        return won;
    };
    const int fairly = cupsWon(0, 1);
    for (const auto& [thrown, period] : {std::pair{1, 2}, {1, 3}, {2, 4}, {3, 5}, {10, 20}})
        EXPECT_LT(cupsWon(thrown, period), fairly) << thrown << " of " << period;
}

TEST(Cup, AnyCupEndsSurvivesSavingAndKnocksNobodyOut) {
    for (Seed seed = 0; seed < 150; ++seed) {
        const Cup ended = randomCup(seed, [](const Cup& cup) {
            const Cup loaded(test::cupEvents(), stateOf(cup));
            ASSERT_EQ(stateOf(loaded), stateOf(cup));
            ASSERT_EQ(totalsOf(loaded), totalsOf(cup));
        });
        std::set<const Stage*> events;
        for (std::size_t index = 0; index < ended.heats().size(); ++index) {
            EXPECT_TRUE(events.insert(ended.heats()[index].event).second) << seed;
            for (const Turn& turn : ended.heats()[index].turns)
                EXPECT_TRUE(ended.pointsIn(index, turn.entrant) > 0 || ended.isDecider(index) ||
                            ended.format().together)
                    << seed;
        }
    }
}

TEST(Praise, LatecomersAndTiesOfEveryoneGiveNobodyAClimbOrAWin) {
    Cup cup = cupOf(2);
    for (int heat = 0; heat < 3; ++heat)
        playHeat(cup, {0, 0});
    cup.setEntrants(std::vector<Entrant>(4));
    for (int heat = 0; heat < 2; ++heat)
        playHeat(cup, {0, 0, 0, 0});
    for (const Praise& praise : praiseFor(cup))
        EXPECT_EQ(praise.kind, Praise().kind);
}

TEST(Praise, EveryoneIsPraisedAndEveryWordIsTrue) {
    for (Seed seed = 0; seed < 150; ++seed) {
        const Cup cup = randomCup(seed);
        const std::vector<Praise> praises = praiseFor(cup);
        ASSERT_EQ(praises.size(), cup.ranking().size());
        for (std::size_t index = 0; index < praises.size(); ++index) {
            const int entrant = cup.ranking()[index];
            const Praise& praise = praises[index];
            std::map<const Stage*, int> places;
            for (const Heat& heat : cup.heats())
                if (const Turn* turn = heat.turnOf(entrant))
                    places[heat.event] = heat.placeOf(*turn);
            const auto wins = std::ranges::count(places, 0, [](const auto& each) { return each.second; });
            EXPECT_TRUE(praise.event == nullptr || places.contains(praise.event));
            EXPECT_TRUE(praise.kind != Praise::Kind::WonEvent || places[praise.event] == 0);
            EXPECT_TRUE(praise.kind != Praise::Kind::SecondIn || places[praise.event] == 1);
            EXPECT_TRUE(praise.kind != Praise::Kind::WonSeveral || praise.count <= wins) << seed;
        }
    }
}

} // namespace petka::cup
