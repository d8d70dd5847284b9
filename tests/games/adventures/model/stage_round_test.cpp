// Rooms, checkpoints, goals and two players, on small maps.
#include "tests/games/adventures/model/arena.h"

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

const SeatInput kGoRight = holding({Button::Right});

Player& firstOf(StageRound& round) {
    return round.fight().players.front();
}

void walkUntilLocked(StageRound& round) {
    for (int step = 0; step < stepsInSeconds(10) && round.lockedRoom() == Plan::kNoRoom; ++step)
        round.step(kGoRight);
}

/// Defeats each enemy as it comes, and returns how many came.
int clearLockedRoom(StageRound& round) {
    int met = 0;
    for (int step = 0; step < stepsInSeconds(60) && round.lockedRoom() != Plan::kNoRoom; ++step) {
        met += static_cast<int>(std::exchange(round.fight().enemies, {}).size());
        round.step({});
    }
    return met;
}

TEST(StageRound, ARoomLocksSendsItsWavesAndOpensAgain) {
    StageRound round(stageWith("waves.1: 2 book / 3 paper\nmap:\n@.+..1.....b+E", "clear"), 1);
    walkUntilLocked(round);
    EXPECT_EQ(round.fight().terrain.at(Cell{2, 0}), Tile::ShutDoor);
    EXPECT_EQ(round.enemiesLeft(), 6);
    EXPECT_GE(round.fight().enemies.front().arrivalSteps, stepsInMs(500));
    EXPECT_EQ(clearLockedRoom(round), 6);
    run(round, stepsInSeconds(4), kGoRight);
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(StageRound, WavesKeepComingUntilTheRingleaderFallsAndThenTheRoomIsClear) {
    StageRound round(
        stageWith("waves.1: projector\nleader.1: book\nmap:\n@.1........\n...........\n..........E"), 1);
    round.fight().scaling.damagePercent = 0;
    run(round, stepsInSeconds(9));
    const Enemy* leader = round.leaderOf(0);
    ASSERT_NE(leader, nullptr); // A book without a crown would have spent itself on the player by now.
    EXPECT_EQ(leader->breed.health, kLeastLeaderHealth);
    EXPECT_GT(round.room(0).wavesSent, 1);
    std::erase_if(round.fight().enemies, [](const Enemy& enemy) { return enemy.crowned; });
    EXPECT_EQ(countOf(run(round, 2), Event::Kind::RoomCleared), 1);
    EXPECT_TRUE(round.fight().enemies.empty());
}

TEST(StageRound, ASecretGivesItsUpgradeWhichOutlastsSaving) {
    const Stage stage = stageWith("secret: duck\nmap:\n@$...E");
    StageRound round(stage, 1);
    EXPECT_EQ(round.fight().build[Trait::Ducks], 0);
    run(round, stepsInMs(300), holding({Button::Right}));
    StageRound loaded(stage, 1);
    loadState(loaded, stateOf(round));
    EXPECT_EQ(round.fight().build[Trait::Ducks], 1);
    EXPECT_EQ(loaded.fight().build[Trait::Ducks], 1);

    StageRound skater(stageWith("secret: skateboard\nmap:\n@$...E"), 1);
    run(skater, stepsInMs(300), holding({Button::Right}));
    EXPECT_EQ(skater.fight().abilities.dodgeIntervalSteps, stepsInMs(625));
}

TEST(StageRound, StandingStillWithTheFireKeyHeldGetsHurtInTheFirstRoom) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        StageRound round(campaignStage("car-park"), seed);
        while (round.lockedRoom() == Plan::kNoRoom)
            round.step(holding({Button::Right}));
        while (round.lockedRoom() != Plan::kNoRoom && round.tally().hits == 0)
            round.step(holding({kFireButton}));
        EXPECT_GT(round.tally().hits, 0) << seed;
    }
}

TEST(StageRound, AFallCostsOnlyTheRoomAndTheThirdLoses) {
    StageRound round(stageWith("map:\n@.+.b+.+..b+E"), 1);
    walkUntilLocked(round);
    clearLockedRoom(round);
    for (int fall = 1; fall <= kTries; ++fall) {
        walkUntilLocked(round);
        ASSERT_EQ(round.lockedRoom(), 3);
        firstOf(round).health = 0;
        run(round, kFallSteps + 1);
        if (fall == kTries)
            break;
        EXPECT_EQ(firstOf(round).centre, (Cell{6, 0}.centre()));
        EXPECT_EQ(firstOf(round).health, kPlayer.health);
        EXPECT_EQ(round.room(1).phase, RoomState::Phase::Cleared);
        EXPECT_TRUE(round.fight().enemies.empty());
    }
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
}

TEST(StageRound, ACardOpensOneDoorHoweverWide) {
    StageRound round(stageWith("map:\n@KD.DE\n..D.D."), 1);
    run(round, stepsInSeconds(3), kGoRight);
    EXPECT_EQ(Cell::at(firstOf(round).centre), (Cell{3, 0}));
    EXPECT_EQ(round.fight().terrain.at(Cell{2, 1}), Tile::Door);
    EXPECT_EQ(round.cards(), 0);
}

TEST(StageRound, AShotOpensASecretButNotOutOfALockedRoom) {
    StageRound round(stageWith("map:\nE@+...%$\n###.j.##"), 1);
    EXPECT_TRUE(round.isHidden(2));
    walkUntilLocked(round);
    run(round, stepsInMs(500), SeatInput{.aim = {1, 0}});
    EXPECT_FALSE(round.isHidden(2));
    EXPECT_EQ(round.fight().terrain.at(Cell{6, 0}), Tile::ShutDoor);
    clearLockedRoom(round);
    run(round, stepsInSeconds(2), kGoRight);
    EXPECT_EQ(round.result().counts.at("secrets"), 1);
    EXPECT_EQ(round.status().score, kSecretPoints);
}

TEST(StageRound, TheExitWaitsForEveryStationAndRepeatedWavesGiveNoPoints) {
    StageRound round(stageWith("stations: signature\nwaves.1: book\nmap:\n@+1.E...G"), 1);
    walkUntilLocked(round);
    for (const int points : {5, 0}) {
        run(round, kWavePauseSteps);
        EXPECT_EQ(std::exchange(round.fight().enemies, {}).at(0).breed.points, points);
    }
    EXPECT_FALSE(round.exitOpen());
    firstOf(round).centre = Cell{8, 0}.centre();
    clearLockedRoom(round);
    EXPECT_EQ(round.progress(0), Fixed(1));
    EXPECT_EQ(round.goals(), (std::vector<Cell>{{4, 0}}));
}

TEST(StageRound, AnUploadRunsByItselfAndStartsOverIfItsComputerBreaks) {
    StageRound round(stageWith("stations: upload\nwaves.1: 9 bug\nmap:\n@+1............G...E"), 1);
    walkUntilLocked(round);
    const Events events = run(round, stepsInSeconds(29));
    EXPECT_GT(countOf(events, Event::Kind::WardHurt), 10);
    EXPECT_EQ(countOf(events, Event::Kind::Fell), 1);
    EXPECT_EQ(round.progress(0), Fixed(0));
    walkUntilLocked(round);
    clearLockedRoom(round);
    EXPECT_TRUE(round.exitOpen());
}

TEST(StageRound, TheColleagueFollowsRoundWallsAndHasToComeAlong) {
    StageRound round(stageWith("map:\nF#...@E\n.#.####\n...####"), 1);
    run(round, stepsInMs(500), kGoRight);
    EXPECT_FALSE(round.status().over());
    run(round, stepsInSeconds(3));
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(StageRound, TheBellCostsATryAndAClockPutsItOff) {
    StageRound round(stageWith("bell: 10\nmap:\n@B#E"), 1);
    EXPECT_EQ(countOf(run(round, stepsInSeconds(10 + kClockSeconds) - 1, kGoRight), Event::Kind::Fell), 0);
    EXPECT_EQ(countOf(run(round, 1), Event::Kind::Fell), 1);
}

TEST(StageRound, AFallPutsBackTheClocksOfTheRoomThatStartsOver) {
    StageRound round(stageWith("bell: 10\nmap:\n@B.+B...j+E"), 1);
    run(round, stepsInMs(1200), kGoRight);
    ASSERT_TRUE(round.items().empty());
    firstOf(round).health = 0;
    run(round, kFallSteps + 1);
    ASSERT_EQ(round.items().size(), 1U);
    EXPECT_EQ(round.items().front().cell, (Cell{4, 0}));
}

TEST(StageRound, AFallPutsBackTheCoverAndCoffeeOfTheRoomThatStartsOverAndOfNoOther) {
    StageRound round(stageWith("map:\n@H.+.HK.....j+E\nX..#X.P......#"), 1);
    Fight& fight = round.fight();
    for (const Cell cover : {Cell{0, 1}, Cell{4, 1}, Cell{6, 1}})
        fight.terrain.set(cover, Tile::Floor);
    firstOf(round).health = 10;
    run(round, stepsInMs(1800), kGoRight);
    ASSERT_TRUE(round.items().empty());
    fight.coffees.push_back({Cell{9, 1}.centre()});
    firstOf(round).health = 0;
    run(round, kFallSteps + 1);

    EXPECT_EQ(fight.terrain.at(Cell{0, 1}), Tile::Floor);
    EXPECT_EQ(fight.terrain.at(Cell{4, 1}), Tile::Boxes);
    EXPECT_EQ(fight.terrain.at(Cell{6, 1}), Tile::Printer);
    ASSERT_EQ(round.items().size(), 1U);
    EXPECT_EQ(round.items().front().cell, (Cell{5, 0}));
    EXPECT_TRUE(fight.coffees.empty());
    EXPECT_EQ(round.cards(), 1);
}

TEST(StageRound, PagesAreCountedApartFromEnemies) {
    StageRound round(stageWith("waves.1: 2 page, 3 book\nmap:\n@.+..1...l..j+E"), 1);
    walkUntilLocked(round);
    EXPECT_EQ(round.enemiesLeft(), 4);
    EXPECT_EQ(round.pagesLeft(), 3);
}

TEST(StageRound, ALookoutSeesNobodyInADoor) {
    StageRound round(stageWith("watched: 1\nwaves.1: book\nmap:\nm1.+@E"), 1);
    firstOf(round).centre = Cell{3, 0}.centre();
    EXPECT_EQ(countOf(run(round, stepsInSeconds(9)), Event::Kind::Spotted), 0);
}

TEST(StageRound, ABossInATinyRoomStaysInIt) {
    StageRound round(stageWith("map:\n@.i", "exam"), 1);
    for (int step = 0; step < stepsInSeconds(20); ++step) {
        firstOf(round).health = kPlayer.health;
        round.step({});
        ASSERT_TRUE(round.fight().terrain.floor().contains(round.fight().boss()->spot));
    }
}

TEST(StageRound, ALookoutCallsAMeetingOnlyOnSeeingAPlayer) {
    for (const auto& [map, meetings] :
         {std::pair{"m...@..1\nE", 1}, {"m......1\nTTTTTTT.\n@.......\nE", 0}}) {
        StageRound round(stageWith(std::string("watched: 1\nwaves.1: book\nmap:\n") + map), 1);
        run(round, stepsInSeconds(3));
        EXPECT_EQ(round.result().counts.at("meetings"), meetings);
        EXPECT_EQ(round.lockedRoom() != Plan::kNoRoom, meetings == 1);
    }
}

TEST(StageRound, ADodgeVaultsWhatIsLowFromAnyDistanceAndNeverEndsOnIt) {
    for (int start = 40; start < 288; ++start) {
        StageRound round(stageWith("map:\n@...=....#E"), 1);
        firstOf(round).centre.x = start;
        round.step(SeatInput{.held = {Button::Right, kDodgeButton}, .pressed = {kDodgeButton}});
        run(round, stepsInMs(500));
        EXPECT_EQ(round.fight().terrain.at(firstOf(round).centre), Tile::Floor) << start;
        run(round, stepsInMs(100), holding({Button::Left}));
        EXPECT_EQ(round.fight().terrain.at(firstOf(round).centre), Tile::Floor) << start;
        EXPECT_TRUE(start < 180 || firstOf(round).centre.x > 400) << start;
    }
}

TEST(StageRound, BeltsWindAndWetFloorsMoveAPlayer) {
    StageRound belt(stageWith("map:\n@>>>>>#E"), 1);
    firstOf(belt).centre.x = 100;
    run(belt, stepsInSeconds(1));
    EXPECT_EQ(firstOf(belt).centre.x, 100 + kBeltUnitsPerSecond);

    StageRound windy(stageWith("weather: windy\nmap:\n.........@#E"), 1);
    const Vec start = firstOf(windy).centre;
    EXPECT_EQ(countOf(run(windy, kGustCycleSteps - kGustSteps - 1), Event::Kind::Gust), 1);
    EXPECT_EQ(firstOf(windy).centre, start);
    run(windy, stepsInSeconds(1));
    EXPECT_EQ(firstOf(windy).centre.x, start.x - kGustUnitsPerSecond);

    StageRound wet(stageWith("map:\n@________#E"), 1);
    run(wet, stepsInMs(500), kGoRight);
    const Fixed letGo = firstOf(wet).centre.x;
    run(wet, stepsInSeconds(1));
    EXPECT_GT(firstOf(wet).centre.x, letGo + 60);
}

TEST(StageRound, TheSecondPlayerIsPulledIntoARoomRevivedAndLeavesWhenIdle) {
    StageRound round(stageWith("map:\n@.+......j+E"), 1);
    round.step({{}, SeatInput::press(kFireButton)});
    walkUntilLocked(round);
    std::vector<Player>& players = round.fight().players;
    ASSERT_EQ(players.size(), 2U);
    EXPECT_EQ(round.plan().roomAt(Cell::at(players[1].centre)), round.lockedRoom());
    EXPECT_EQ(round.fight().enemies.front().health, 105);
    clearLockedRoom(round);
    players[0].health = 0;
    run(round, kReviveSteps);
    EXPECT_EQ(players[0].health, kRevivedHealth);
    EXPECT_EQ(round.result().counts.at("falls"), 0);

    players[1].health = 30;
    run(round, kPartnerIdleSteps);
    ASSERT_EQ(players.size(), 1U);
    round.step({{}, SeatInput::press(kFireButton)});
    EXPECT_EQ(players.back().health, 30);
}

TEST(StageRound, AFallenSecondPlayerWaitsToBeRevived) {
    StageRound round(stageWith("map:\n@.........#E"), 1);
    round.step({{}, SeatInput::press(kFireButton)});
    std::vector<Player>& players = round.fight().players;
    players[1] = {.centre = Cell{9, 0}.centre(), .health = 0};
    run(round, 2 * kPartnerIdleSteps);
    round.step({{}, SeatInput::press(kFireButton)});
    ASSERT_EQ(players.size(), 2U);
    EXPECT_FALSE(players[1].standing());
    run(round, stepsInSeconds(5), kGoRight);
    ASSERT_EQ(players.size(), 2U);
    EXPECT_EQ(players[1].health, kRevivedHealth);
}

TEST(StageRound, ALivingBossIsRescaledOnJoiningAndLeavingAndKeepsItsShareOfTheBar) {
    for (const char* boss : {"i", "r", "y"}) {
        StageRound round(stageWith(std::string("map:\n@.+.........") + boss + "....", "exam"), 1);
        Fight& fight = round.fight();
        const auto play = [&](int steps, const SeatInput& second) {
            for (int step = 0; step < steps; ++step) {
                for (Player& player : fight.players)
                    player.health = kPlayer.health;
                round.step({{}, second});
            }
        };
        walkUntilLocked(round);
        play(stepsInSeconds(2), {});
        fight.enemies.front().health -= 200;
        const Enemy alone = fight.enemies.front();
        const double share = round.bossShare().value_or(0).real();
        ASSERT_TRUE(share > 0 && share < 1) << boss;

        play(1, SeatInput::press(kFireButton));
        fight.bullets.clear();
        EXPECT_EQ(fight.enemies.front().health, alone.health * 3 / 2) << boss;
        EXPECT_EQ(fight.enemies.front().breed.health, fight.makeEnemy(*alone.kind, {}).breed.health) << boss;
        EXPECT_NEAR(round.bossShare().value_or(0).real(), share, 0.001) << boss;

        play(kPartnerIdleSteps, {});
        ASSERT_EQ(fight.players.size(), 1U) << boss;
        EXPECT_EQ(fight.enemies.front().health, alone.health) << boss;
        EXPECT_NEAR(round.bossShare().value_or(0).real(), share, 0.001) << boss;
    }
}

TEST(StageRound, JoiningAndLeavingWearsNoEnemyDown) {
    for (int health = 1; health < 5000; ++health) {
        ASSERT_EQ(rescaledHealth(rescaledHealth(health, 1, 2), 2, 1), health);
        ASSERT_GE(rescaledHealth(rescaledHealth(health, 2, 1), 1, 2), health);
    }
}

TEST(StageRound, EachPerkChangesPlay) {
    const Stage stage = stageWith("map:\n@.+..j+E");
    for (int exam = 0; exam < kExams; ++exam) {
        for (int choice = 0; choice < kPerksPerExam; ++choice) {
            Perks perks;
            perks.choices[exam] = choice;
            StageRound round(stage, 1, perks);
            walkUntilLocked(round);
            const int changes = static_cast<int>(round.fight().abilities != kStageAbilities) +
                                round.triesLeft() - kTries + firstOf(round).gear.count(Upgrade::Shield);
            EXPECT_EQ(changes, 1) << exam << ' ' << choice;
        }
    }
}

} // namespace
} // namespace petka::adventures
