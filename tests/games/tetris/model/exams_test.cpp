// The reader of stages, their tasks, and the twenty stages of the campaign.
#include "common/core/stage/stage_reader.h"
#include "games/tetris/model/computer.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

Stage examWith(const std::string& body) {
    Stage stage;
    stage.body = splitLines(body);
    return stage;
}

std::string examFaultOf(const std::string& body) {
    try {
        readPlan(examWith(body));
        return {};
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

StageRound playedOut(const Stage& stage, bool byComputer) {
    StageRound round(stage, 1);
    for (Computer computer(1); !round.status().over();)
        round.step(byComputer ? computer.decide(round) : Input());
    return round;
}

TEST(ExamSession, EachChapterHasFiveStagesAndEndsWithItsOwnRival) {
    const std::vector<Stage> stages = test::stageFilesOf("tetris");
    ASSERT_EQ(stages.size(), 20U);
    std::set<Task::Kind> tasks;
    for (int index = 0; index < 20; ++index) {
        const Plan plan = readPlan(stages[index]);
        tasks.insert(plan.task.kind);
        EXPECT_EQ(stages[index].chapter, index / 5 + 1);
        EXPECT_EQ(plan.task.kind == Task::Kind::Rival && plan.character == static_cast<Character>(index / 5),
                  index % 5 == 4);
    }
    EXPECT_EQ(tasks.size(), 10U);
}

TEST(ExamSession, EveryPuzzleIsSolvedByRealKeysAndNoneByJustDropping) {
    int puzzles = 0;
    for (const Stage& stage : test::stageFilesOf("tetris")) {
        if (readPlan(stage).task.kind != Task::Kind::Puzzle)
            continue;
        ++puzzles;
        EXPECT_EQ(playedOut(stage, true).status().outcome, Outcome::Won) << stage.key;
        StageRound careless(stage, 1);
        test::run(careless, 8, SeatInput::press(Button::Action));
        EXPECT_EQ(careless.status().outcome, Outcome::Lost) << stage.key;
        EXPECT_EQ(careless.loss(), StageRound::Loss::OutOfPieces);
    }
    EXPECT_EQ(puzzles, 3);
}

TEST(ExamSession, APuzzlesPieceHangsAndAPickChangesIt) {
    StageRound round(examWith("task: puzzle\noffers: OTI\nmap:\nx....x"), 1);
    test::run(round, stepsInSeconds(5));
    round.step({{}, SeatInput::press(Button::Third)});
    EXPECT_EQ(round.board().well().piece(), round.board().field().appearing(Shape::I));
    round.step(SeatInput::press(Button::Action));
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(ExamSession, EachTaskEndsWhenItsAmountIsReached) {
    for (const auto& [task, measure, amount] : {std::tuple{"rows 3", "rows", 3},
                                                {"coins 1", "coins", 1},
                                                {"fours 1", "fours", 1},
                                                {"pieces 9", "pieces", 9}}) {
        const StageRound round = playedOut(
            examWith(std::string("task: ").append(task).append("\npicker: you\nmap:\n$xxxxxxxx.")), true);
        EXPECT_EQ(round.status().outcome, Outcome::Won) << task;
        EXPECT_EQ(round.result().counts.at(measure), amount) << task;
    }
    EXPECT_EQ(playedOut(examWith("task: last 7\npicker: kind\nmap:\n....."), false).status(),
              (Status{Outcome::Won, 0, stepsInSeconds(7)}));
    EXPECT_EQ(playedOut(examWith("task: figure\npicker: kind\nmap:\nzz....zz"), true).progress(), 4);
}

TEST(ExamSession, ALossNamesItsCause) {
    using enum StageRound::Loss;
    const std::string buried = "\nwho: freshman\nkey-ms: 200\nreaction-ms: 400\nmap:\n.....";
    for (const auto& [body, cause] : {std::pair<std::string, StageRound::Loss>{
                                          "task: rows 9\npicker: you\nseconds: 5\nmap:\n.....", OutOfTime},
                                      {"task: last 200\npicker: you\nrise-ms: 1000\nmap:\n.....", Buried},
                                      {"task: bury 3" + buried, OutOfPieces},
                                      {"task: bury 999" + buried, Beaten}}) {
        const StageRound round = playedOut(examWith(body), false);
        EXPECT_EQ(round.status().outcome, Outcome::Lost) << body;
        EXPECT_EQ(round.loss(), cause) << body;
    }
}

TEST(ExamSession, TheLampLightsTheTopOfTheStack) {
    const StageRound round(
        examWith("task: rows 1\npicker: you\nlamp: 2\nmap:\n.x...\n.xxxx\nx.xxx\nxx.xx\nxxx.x"), 1);
    EXPECT_EQ(round.litRows(), kLowRows - 3);
}

TEST(ExamSession, ABadLineIsNamed) {
    EXPECT_EQ(examFaultOf("task: rows\npicker: you\nmap:\n....."),
              "1: 'rows' cannot be read. Write it like this: rows 10");
    EXPECT_EQ(examFaultOf("task: rows 1\npicker: you\nmap:\nxxxxx"),
              "4: this row is full. Leave an empty cell '.' in it");
    EXPECT_EQ(examFaultOf("task: rows 1\npicker: you\nmap:\n.....\n...."),
              "5: this row has to be as long as the first row");
    EXPECT_EQ(examFaultOf("task: rows 1\npicker: you\nmap:\n..?.."),
              "4: the symbol '?' means nothing in this game (column 3)");
    EXPECT_EQ(examFaultOf("task: coins 2\npicker: you\nmap:\n..$.."),
              "1: this goal needs more coins '$'. Put them in the well");
    EXPECT_EQ(examFaultOf("task: puzzle\noffers: OOT\nmap:\n....."),
              "2: each offer is three different capital letters out of OTZSLJI, like 'SOL'");
}

} // namespace
} // namespace petka::tetris
