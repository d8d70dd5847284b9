// The semester: its rooms, halls and terms.
#include "games/adventures/model/semester/semester_computer.h"
#include "tests/games/adventures/model/arena.h"

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

/// Wins the present room's fight by taking its enemies away.
void winFight(Semester& semester) {
    for (int step = 0;
         step < stepsInSeconds(120) && semester.hall().doors.empty() && !semester.status().over(); ++step) {
        for (std::size_t station = 0; station < semester.room().plan().stations.size(); ++station)
            if (semester.room().progress(station) < 1)
                semester.fight().players.front().centre = semester.room().plan().stations[station].centre();
        semester.fight().players.front().graceSteps = kGraceSteps;
        semester.step({});
        semester.fight().enemies.clear();
    }
}

Events standAt(Semester& semester, Vec spot) {
    semester.fight().players.front().centre = spot;
    return run(semester, kTakingSteps);
}

/// Takes the first offer if the doors need that, and the door to `wanted` or else the first.
void goOn(Semester& semester, Reward wanted = Reward::Upgrade) {
    winFight(semester);
    if (!semester.hall().doorsAreOpen())
        standAt(semester, std::ranges::min(semester.hall().offers, {}, [](const Offer& offer) {
                              return offer.replaced != nullptr;
                          }).spot);
    const std::vector<Door> doors = semester.hall().doors;
    const auto door = std::ranges::find(doors, wanted, &Door::reward);
    if (!doors.empty())
        standAt(semester, (door == doors.end() ? doors.front() : *door).spot);
}

Plan planOf(const RoomOrder& order) {
    return readRoomPlan(layOut(designOf(order), order));
}

TEST(SemesterRooms, ThereAreSixtyAndEveryTileOfEachCanBeReachedHoweverItIsMirrored) {
    EXPECT_GE(std::ranges::count(allRoomDesigns(), false, &RoomDesign::isExam), 60);
    std::set<std::vector<std::string>> different;
    for (const RoomDesign& design : allRoomDesigns()) {
        EXPECT_TRUE(different.insert(design.rows).second) << design.key;
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Plan plan = readRoomPlan(layOut(design, {seed, kTerms, design.month * kRoomsPerMonth - 1}));
            Paths ways;
            ways.compute(plan.terrain, {plan.start}, {.obstacles = true});
            for (const Cell cell : plan.terrain.cells())
                ASSERT_TRUE(plan.terrain.at(cell) != Tile::Floor || ways.reach(cell)) << design.key;
            ASSERT_EQ(plan.rooms.size(), 2U) << design.key;
            EXPECT_EQ(plan.rooms[plan.roomAt(Cell::at(kHall.centre()))].bounds, kHall) << design.key;
            for (const Room::Post& post : plan.rooms[plan.roomAt(plan.start)].posts)
                EXPECT_FALSE(within(post.cell.centre(), plan.start.centre(), 200)) << design.key;
        }
    }
}

TEST(SemesterRooms, AFaultInTheFileIsNamedWithItsLine) {
    const auto faultIn = [](const std::string& rows) {
        try {
            parseRoomDesigns("key: a\nmonth: 1\nplace: lab\nmap:\n" + rows);
            return 0;
        } catch (const StageError& error) {
            return error.line();
        }
    };
    const std::string row = std::string(RoomDesign::kColumns, '.') + '\n';
    const std::string four = row + row + row + row;
    EXPECT_EQ(faultIn(four + row + four), 0);
    EXPECT_EQ(faultIn(four + four), 4);
    EXPECT_EQ(faultIn(row + "...\n"), 6);
    EXPECT_EQ(faultIn(four + '#' + row.substr(1) + four), 9);
}

TEST(SemesterRooms, NoRoomAndNoBossComesTwiceInARun) {
    for (Seed seed = 1; seed <= 40; ++seed) {
        std::set<std::string> seen;
        for (int index = 0; index < kSemesterRooms; ++index) {
            const RoomOrder order{seed, 1, index};
            const RoomDesign& design = designOf(order);
            EXPECT_EQ(design.isExam(), order.isExam());
            EXPECT_TRUE(
                seen.insert(design.isExam() ? std::string(planOf(order).newKinds.at(0)->id) : design.key)
                    .second);
        }
    }
}

TEST(SemesterHalls, DoorsDifferAndOffersFitTheBuild) {
    Random random(1);
    for (Seed seed = 1; seed <= 200; ++seed) {
        const RoomOrder order{seed, random.between(1, kTerms), random.below(kSemesterRooms - 1)};
        Build build;
        for (int taken = random.below(14); taken > 0; --taken)
            if (const Boon* boon = allBoons()[random.below(8)];
                build.levelOf(*boon) > 0 || std::ssize(build.held()) < slotsIn(order.term))
                build.take(*boon);
        const Hall hall = dealHall(order, static_cast<Reward>(random.below(7)), build, kStageAbilities);
        std::set<Reward> rewards;
        for (const Door& door : hall.doors)
            EXPECT_TRUE(rewards.insert(door.reward).second);
        const bool examIsNext = RoomOrder{.index = order.index + 1}.isExam();
        EXPECT_EQ(rewards == std::set{Reward::Exam}, examIsNext);
        EXPECT_TRUE(examIsNext || rewards.size() == 2 || rewards.size() == 3);
        EXPECT_FALSE(hall.offers.empty());
        for (const Offer& offer : hall.offers) {
            if (offer.boon == nullptr)
                continue;
            Build next = build;
            next.take(*offer.boon, offer.replaced);
            EXPECT_EQ(next.levelOf(*offer.boon), build.levelOf(*offer.boon) + 1);
            EXPECT_LE(std::ssize(next.held()), slotsIn(order.term));
            EXPECT_GE(next.held().size(), build.held().size());
        }
        const Hall others = dealHall(order, Reward::Coffee, {}, {});
        EXPECT_TRUE(std::ranges::equal(hall.doors, others.doors, {}, &Door::reward, &Door::reward));
    }
}

TEST(Semester, AnOfferIsTakenByStandingOnItAndOnlyThenDoTheDoorsOpen) {
    Semester semester(1, 1);
    winFight(semester);
    const Hall hall = semester.hall();
    ASSERT_EQ(hall.offers.size(), 3U);
    standAt(semester, hall.doors.front().spot);
    EXPECT_EQ(semester.order().index, 0);

    semester.fight().players.front().centre = hall.offers.front().spot - Vec{100, 0};
    run(semester, stepsInSeconds(1), holding({Button::Right}));
    EXPECT_TRUE(semester.build().held().empty()) << "running across takes nothing";

    EXPECT_EQ(countOf(standAt(semester, hall.offers.back().spot), Event::Kind::TookBoon), 1);
    EXPECT_TRUE(semester.hall().offers.empty());
    EXPECT_EQ(countOf(standAt(semester, hall.doors.back().spot), Event::Kind::Entered), 1);
    EXPECT_EQ(semester.route(), (std::vector{Reward::Upgrade, hall.doors.back().reward}));
    EXPECT_EQ(semester.build().levelOf(*hall.offers.back().boon), 1);
}

TEST(Semester, AShopRefusesWhoeverCannotPay) {
    Semester semester(1, 1);
    while (semester.route().back() != Reward::Shop && !semester.status().over())
        goOn(semester, Reward::Shop);
    winFight(semester);
    ASSERT_LT(semester.coins(), kUpgradePrice);
    EXPECT_EQ(countOf(standAt(semester, semester.hall().offers.at(0).spot), Event::Kind::Refused), 1);
    EXPECT_EQ(semester.hall().offers.size(), 3U);
}

TEST(Semester, ThreeExamsWinItAndTheResultNotesTheTerm) {
    for (const int term : {1, kTerms}) {
        Semester semester(2, term);
        for (int room = 0; room < kSemesterRooms; ++room)
            goOn(semester);
        const Result result = semester.result();
        EXPECT_EQ(result.status.outcome, Outcome::Won);
        EXPECT_EQ(std::ranges::count(semester.route(), Reward::Exam), kMonths);
        EXPECT_EQ(std::ssize(semester.build().held()), slotsIn(term));
        EXPECT_EQ(result.sides.front().totals.at(Semester::wonTotal(term)), 1);
        EXPECT_GE(result.upgrades.size(), semester.build().held().size());
    }
}

TEST(Semester, APartnerWhoHasLeftComesBackNoHealthierInTheNextRoom) {
    Semester semester(1, 1);
    winFight(semester);
    semester.step({{}, SeatInput::press(kFireButton)});
    semester.fight().players.back().health = 7;
    run(semester, kPartnerIdleSteps + 1);
    goOn(semester);
    semester.step({{}, SeatInput::press(kFireButton)});
    ASSERT_EQ(semester.fight().players.size(), 2U);
    EXPECT_EQ(semester.fight().players.back().health, 7);
}

TEST(Semester, APartnerJoinsNoHealthierThanTheFirstPlayer) {
    Semester semester(1, 1);
    semester.fight().players.front().health = 5;
    semester.step({{}, SeatInput::press(kFireButton)});
    EXPECT_EQ(semester.fight().players.at(1).health, 5);
}

TEST(Semester, ARingleaderComesWithTheLastWave) {
    StageRound round(
        readRoomPlan(
            "place: lab\ndamage: 10\nwaves.1: 2 virus / 2 virus\nleader.1: pen\nmap:\n@1......\n........"),
        1);
    run(round, stepsInSeconds(2));
    EXPECT_EQ(round.leaderOf(0), nullptr);
    round.fight().enemies.clear();
    run(round, stepsInSeconds(1));
    EXPECT_NE(round.leaderOf(0), nullptr);
}

TEST(Semester, EachTermAddsARule) {
    const auto describe = [](int term) {
        std::string all = std::to_string(Semester(1, term).fight().scaling.partingShotPercent) +
                          std::to_string(slotsIn(term));
        for (int index = 0; index < kSemesterRooms; ++index) {
            const RoomOrder order{1, term, index};
            all += layOut(designOf(order), order) +
                   stateOf(dealHall(order, index % 2 == 0 ? Reward::Coffee : Reward::Upgrade, {}, {}));
        }
        return all;
    };
    for (int term = 2; term <= kTerms; ++term)
        EXPECT_NE(describe(term), describe(term - 1)) << term;
}

TEST(Semester, TwoComputersPlayItThroughAndItCanBeSavedAllTheWay) {
    Semester semester(5, 1);
    semester.setAids({kAllAids, kAllAids});
    SemesterComputer first(1);
    SemesterComputer second(2, human::kSkilled, Seat::Second);
    Semester other(99, 3);
    while (!semester.status().over() && semester.status().steps < stepsInSeconds(1800)) {
        const SeatInput firstInput = first.decide(semester);
        semester.step({firstInput, second.decide(semester)});
        for (const Player& player : semester.fight().players)
            ASSERT_TRUE(semester.view().contains(player.centre));
        if (semester.status().steps % stepsInSeconds(17) != 0)
            continue;
        loadState(other, stateOf(semester));
        other.setAids({kAllAids, kAllAids});
        Semester same = semester;
        run(same, stepsInMs(800), holding({kFireButton}));
        run(other, stepsInMs(800), holding({kFireButton}));
        ASSERT_EQ(stateOf(other), stateOf(same));
    }
    EXPECT_EQ(semester.status().outcome, Outcome::Won);
}

} // namespace
} // namespace petka::adventures
