// The reader of maps, and the maps of the campaign.
#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "games/adventures/model/campaign/ways.h"
#include "tests/games/adventures/model/arena.h"
#include "tests/support/random_input.h"

#include <set>

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

std::string faultOf(const std::string& lines, const std::string& task = "leave") {
    try {
        readPlan(stageWith(lines, task));
        return {};
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

TEST(Maps, EveryGoalKeySecretAndEnemyCanBeReached) {
    ASSERT_FALSE(campaignStages().empty());
    for (const Stage& stage : campaignStages()) {
        SCOPED_TRACE(stage.key);
        const Plan plan = readPlan(stage);
        std::vector<Cell> wanted = plan.stations;
        for (const Item& item : plan.items)
            wanted.push_back(item.cell);
        for (const Room& room : plan.rooms)
            for (const Room::Post& post : room.posts)
                wanted.push_back(post.cell);
        wanted.push_back(plan.exit.value_or(plan.start));
        const Paths ways = waysOfAnExplorer(plan);
        for (const Cell cell : wanted)
            EXPECT_TRUE(ways.reach(cell)) << cell.column << ", " << cell.row;
        EXPECT_EQ(std::ranges::count_if(plan.items,
                                        [&](const Item& item) {
                                            return item.type == Item::Type::Secret &&
                                                   plan.rooms[plan.roomAt(item.cell)].secret;
                                        }),
                  1);
    }
}

TEST(Maps, TheExplorerMissesAKeyBehindItsOwnDoor) {
    EXPECT_FALSE(waysOfAnExplorer(readPlan(stageWith("map:\n@.DKE"))).reach({4, 0}));
    EXPECT_TRUE(waysOfAnExplorer(readPlan(stageWith("map:\n@KD.E"))).reach({4, 0}));
}

TEST(Maps, EachStageTalksInEveryLanguageAndIntroducesItsNewKinds) {
    std::set<const Kind*> met;
    for (const Stage& stage : campaignStages()) {
        const Plan plan = readPlan(stage);
        EXPECT_EQ(plan.talk.size(), stage.name.size()) << stage.key;
        EXPECT_EQ(plan.reply.size(), stage.name.size()) << stage.key;
        EXPECT_NE(plan.secret, nullptr) << stage.key;
        std::set<const Kind*> fresh;
        for (const Room& room : plan.rooms) {
            for (const Room::Post& post : room.posts)
                fresh.insert(post.kind);
            for (const Room::Wave& wave : room.waves)
                fresh.insert(wave.begin(), wave.end());
        }
        std::erase_if(fresh, [&](const Kind* kind) { return !met.insert(kind).second; });
        EXPECT_EQ(fresh, std::set(plan.newKinds.begin(), plan.newKinds.end())) << stage.key;
    }
}

TEST(Maps, AThirdOfTheFightsAreInARoomThatIsNoRectangleAndMoreHaveATaskOfTheirOwn) {
    int fights = 0;
    int shaped = 0;
    int tasked = 0;
    for (const Stage& stage : campaignStages()) {
        const Plan plan = readPlan(stage);
        for (const Room& room : plan.rooms) {
            if (!room.hostile() || plan.task == Task::Exam)
                continue;
            const Vec size = (room.bounds.centre() - room.bounds.corner()) * 2 / kTileUnits;
            const auto isInRoom = [&](Cell station) { return room.bounds.contains(station.centre()); };
            ++fights;
            shaped += std::ssize(room.cells) < (size.x * size.y).whole() ? 1 : 0;
            tasked += room.leader != nullptr || room.rule != Room::Rule::Locks ||
                              std::ranges::any_of(plan.stations, isInRoom)
                          ? 1
                          : 0;
        }
    }
    EXPECT_GE(3 * shaped, fights);
    EXPECT_GE(3 * tasked, fights);
}

TEST(Maps, TwoComputersPassEveryStageTogether) {
    for (const Stage& stage : campaignStages()) {
        StageRound round(stage, 1);
        StageComputer first(1);
        StageComputer second(2, human::kSkilled, Seat::Second);
        while (!round.status().over() && round.status().steps < stepsInSeconds(600)) {
            const SeatInput firstInput = first.decide(round);
            round.step({firstInput, second.decide(round)});
            for (const Player& player : round.fight().players)
                ASSERT_TRUE(round.view().contains(player.centre)) << stage.key;
        }
        EXPECT_EQ(round.status().outcome, Outcome::Won) << stage.key;
        EXPECT_EQ(round.fight().players.size(), 2U) << stage.key;
    }
}

// The computer leads the way into the fights, where a player who mashes every key takes over.
TEST(Maps, NobodyEverStandsInAWall) {
    for (const Stage& stage : campaignStages()) {
        StageRound round(stage, 7);
        StageComputer computer(7);
        test::RandomInput masher(7, {0, 0, kStageViewUnits.x, kStageViewUnits.y});
        for (int step = 0; step < stepsInSeconds(70); ++step) {
            Input input = masher.next();
            if (const SeatInput chosen = computer.decide(round);
                step % stepsInSeconds(10) < stepsInSeconds(7))
                input[Seat::First] = chosen;
            round.step(input);
            const Terrain& terrain = round.fight().terrain;
            for (const Player& player : round.fight().players)
                ASSERT_TRUE(!stopsWalkers(terrain.at(player.centre)) ||
                            (player.dodging() && terrain.at(player.centre) == Tile::Low))
                    << stage.key << " at step " << step;
            for (const Enemy& enemy : round.fight().enemies)
                ASSERT_FALSE(enemy.present() && stopsWalkers(terrain.at(enemy.centre)))
                    << stage.key << ' ' << enemy.kind->id;
        }
    }
}

TEST(Maps, AFaultIsNamedWithItsLine) {
    EXPECT_EQ(faultOf("map:\n@.E"), "");
    EXPECT_EQ(faultOf("@.E"), "4: a line 'map:' is missing");
    EXPECT_EQ(faultOf("map:\n..E"), "4: the map has no start '@'. Put one on it");
    EXPECT_EQ(faultOf("map:\n@.E\n.@."), "6: the map can have just one '@'. Erase this one (column 2)");
    EXPECT_EQ(faultOf("map:\n@?E"), "5: the symbol '?' means nothing in this game (column 2)");
    EXPECT_EQ(faultOf("map:\n@E" + std::string(59, '.')),
              "5: the map is too big. It can be 60 wide and 60 high");
    EXPECT_EQ(faultOf("map:\n@.E", "exam"),
              "5: this goal has no exit 'E'. Erase it, or choose another goal (column 3)");
    EXPECT_EQ(faultOf("map:\n@..", "exam"), "4: this goal needs an enemy. Put one on the map");
    EXPECT_EQ(faultOf("stations: upload\nmap:\n@GE"),
              "6: an upload 'G' has to be in a room that locks and has enemies (column 2)");
    EXPECT_EQ(faultOf("map:\n@GE"), "4: a line 'stations:' is missing");
    EXPECT_EQ(faultOf("weather: wet\nmap:\n@.E"),
              "4: 'wet' is not known here. Choose from: plain, dark, windy");
    EXPECT_EQ(faultOf("waves.2: book\nmap:\n@1E"), "4: 'waves.2:' is misspelt, repeated or not needed here");
    EXPECT_EQ(faultOf("waves.1: 20 book, 20 pen\nmap:\n@1E"), "4: a wave can have at most 30 enemies");
    EXPECT_EQ(faultOf("open: 2\nmap:\n@1E"), "4: the map has no digit '2'");
    EXPECT_EQ(faultOf("waves.1: 6 calculus\nmap:\n@1iE"), "5: a stage can have at most 6 bosses");
    EXPECT_EQ(faultOf("map: @.E"), "4: write nothing after 'map:'. The rows start on the next line");
    EXPECT_EQ(faultOf("map:\n@жE"), "5: the symbol 'ж' means nothing in this game (column 2)");
}

TEST(Maps, AGarbledMapIsRefusedOrPlays) {
    Random random(1);
    int played = 0;
    for (int attempt = 0; attempt < 160; ++attempt) {
        Stage stage = random.pick(campaignStages());
        for (int change = 0; change < 3; ++change) {
            std::string& line = stage.body[random.below(static_cast<int>(stage.body.size()))].text;
            line[random.below(static_cast<int>(line.size()))] =
                random.pick(std::string_view("#+D%=~!@EFGXP1 bimoy,/"));
        }
        try {
            StageRound round(stage, 1);
            run(round, stepsInSeconds(1), holding({Button::Right, kFireButton}));
            EXPECT_TRUE(round.fight().terrain.floor().contains(round.fight().players.front().centre));
            ++played;
        } catch (const StageError& error) {
            EXPECT_LE(error.line(), stage.body.back().number);
        }
    }
    EXPECT_GT(played, 10);
}

} // namespace
} // namespace petka::adventures
