// No way of pressing keys keeps a piece from locking.
#include "games/tetris/model/game.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

/// A fall through the highest well at the slowest speed, and the longest stall.
constexpr int kLongestPieceSteps = (kRows + 1) * stepsInMs(kFirstFallMicros / 1000) + kLongestStallSteps;

/// Rotates a piece and rotates it back just before it lands, which kicks it upward.
SeatInput stallingKeys(const Well& well) {
    const Field& field = well.field();
    const Tetramino& piece = well.piece();
    if (field.moved(piece, {0, 2}) && piece.quarters == 0)
        return {};
    for (const auto& [turn, key] :
         {std::pair{Turn::Clockwise, Button::Up}, {Turn::Anticlockwise, Button::Alternate}})
        if (const std::optional<Tetramino> turned = field.turned(piece, turn);
            turned && turned->corner.y < piece.corner.y)
            return SeatInput::press(key);
    return field.moved(piece, {0, 2}) ? SeatInput{} : SeatInput::press(Button::Up);
}

// These return the well that is played from the first seat.
const Well& wellOf(const Versus& match) {
    return match.board(match.hasRival() ? 0 : 1).well();
}
const Well& wellOf(const Round& round) {
    return round.board().well();
}
const Well& wellOf(const Sprint& sprint) {
    return sprint.well();
}
const Well& wellOf(const StageRound& round) {
    return round.match() != nullptr ? wellOf(*round.match()) : round.board().well();
}
const Well& wellOf(const Linked& /*linked*/) {
    throw std::logic_error("no setup makes a linked round");
}

const Well& firstSeatsWell(const Game& game) {
    return game.visit([](const auto& model) -> const Well& { return wellOf(model); });
}

/// Plays a minute in which no key drops a piece, and returns the longest time that one piece took.
int longestPieceIn(Game play, Seed seed) {
    constexpr std::array kKeys{Button::Left, Button::Right, Button::Up, Button::Alternate, Button::Hold};
    Random random(seed);
    const int randomKeyPercent = random.pick(std::array{0, 1, 50});
    int longest = 0;
    for (int step = 0; step < stepsInSeconds(60) && !play.status().over(); ++step) {
        const SeatInput keys = random.chance(randomKeyPercent) ? SeatInput::press(random.pick(kKeys))
                                                               : stallingKeys(firstSeatsWell(play));
        play.step({keys, keys});
        longest = std::max(longest, firstSeatsWell(play).pieceSteps());
    }
    return longest;
}

TEST(TetrisStalling, EveryPieceLocksInBoundedTimeInEveryMode) {
    for (const Mode& mode : kModes)
        for (Seed seed = 1; seed <= 6; ++seed)
            EXPECT_LE(longestPieceIn(Game(petka::Setup{.mode = std::string(mode.id), .seed = seed}), seed),
                      kLongestPieceSteps)
                << mode.id << ' ' << seed;
}

// A puzzle's piece hangs until the player brings it down, and waiting gains nothing there.
TEST(TetrisStalling, EveryPieceLocksInBoundedTimeInEveryStageButThePuzzles) {
    for (const Stage& stage : test::stageFilesOf("tetris"))
        for (Seed seed = 1; seed <= 3 && readPlan(stage).task.kind != Task::Kind::Puzzle; ++seed)
            EXPECT_LE(longestPieceIn(
                          Game(petka::Setup{.stage = std::make_shared<Stage>(stage), .seed = seed}), seed),
                      kLongestPieceSteps)
                << stage.key << ' ' << seed;
}

TEST(TetrisStalling, StallingDoesNotOutlastTheRisingFloor) {
    const Stage returnedBooks = test::stageFilesOf("tetris").at(5);
    for (Seed seed = 1; seed <= 30; ++seed) {
        StageRound round(returnedBooks, seed);
        while (!round.status().over())
            round.step(stallingKeys(round.board().well()));
        EXPECT_EQ(round.status().outcome, Outcome::Lost) << seed;
    }
}

} // namespace
} // namespace petka::tetris
