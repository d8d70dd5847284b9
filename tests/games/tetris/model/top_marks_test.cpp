// The three stages whose extra goal is a combo, which the computer does not play for. Here they are played
// for it, by real keys at a person's pace. The difficulty test shows a 5 in every other stage.
#include "common/core/stage/marks.h"
#include "games/tetris/model/computer.h"
#include "games/tetris/model/outline.h"
#include "games/tetris/model/search.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

Stage examNumbered(int number) {
    return test::stageFilesOf("tetris").at(number - 1);
}

/// The next key on the way to a landing.
Button keyToward(const Well& well, const Tetramino& target) {
    for (const Landing& landing : landingsOf(well.field(), well.piece()))
        if (landing.piece == target)
            return landing.firstKey;
    return Button::Action;
}

/// Searches a puzzle for a solution with a combo of `wantedCombo`.
struct ComboSearch {
    int wantedCombo = 0;
    std::vector<PuzzleMove> moves{};

    /// `rows` are all that are left to clear, so no piece may reach above them.
    bool solve(const Field& field, std::span<const Offer> offers, int rows, int combo = 0) {
        if (offers.empty() || combo + rows < wantedCombo)
            return rows == 0 && combo >= wantedCombo;
        for (int pick = 0; pick < kOffers; ++pick) {
            for (const Landing& landing : landingsOf(field, field.appearing(offers.front().shapes[pick]))) {
                Field next = field;
                const int cleared = static_cast<int>(next.lock(landing.piece).size());
                if (next.top() < field.rows() - rows + cleared || Outline(next).holes() > 0)
                    continue;
                const int nextCombo = cleared > 0 || combo >= wantedCombo ? combo + 1 : 0;
                if (solve(next, offers.subspan(1), rows - cleared, nextCombo)) {
                    moves.insert(moves.begin(), {pick, landing.piece});
                    return true;
                }
            }
        }
        return false;
    }
};

int markForPuzzle(const Stage& stage) {
    StageRound round(stage, 1);
    const Board& board = round.board();
    ComboSearch search{stage.extraGoals[0].amount};
    if (!search.solve(board.field(), board.rules().setOffers, kLowRows - board.field().top()))
        return kNoMark;
    for (ComputerHands hands; !round.status().over();) {
        const PuzzleMove& move = search.moves.at(board.tally().pieces);
        round.step(hands.press(board.well(), [&] {
            return board.offer().picked != move.pick ? kPickButtons[move.pick]
                                                     : keyToward(board.well(), move.landing);
        }));
    }
    return round.result().graded(stage).mark();
}

/// A landing that clears a row, with a pick that can then clear another.
std::optional<PuzzleMove> moveThatKeepsTheCombo(const Board& board) {
    std::optional<PuzzleMove> best;
    int leastRoughness = std::numeric_limits<int>::max();
    for (const Landing& landing : landingsOf(board.field(), board.well().piece())) {
        Field field = board.field();
        if (field.lock(landing.piece).empty())
            continue;
        for (int pick = 0; pick < kOffers; ++pick) {
            for (const Landing& next : landingsOf(field, field.appearing(board.offer().shapes[pick]))) {
                Field after = field;
                if (after.lock(next.piece).size() != 1)
                    continue;
                if (const int roughness = Outline(after).roughness(after.columns());
                    roughness < leastRoughness) {
                    leastRoughness = roughness;
                    best = {pick, landing.piece};
                }
            }
        }
    }
    return best;
}

int markForCombos(const Stage& stage, Seed seed) {
    StageRound round(stage, seed);
    const Board& board = round.board();
    Computer computer(seed);
    ComputerHands hands;
    std::optional<PuzzleMove> move;
    while (!round.status().over()) {
        if (board.well().pieceSteps() == 0)
            move = moveThatKeepsTheCombo(board);
        if (!move) {
            round.step(computer.decide(round));
            continue;
        }
        round.step(hands.press(board.well(), [&board, chosen = *move] {
            return board.offer().picked != chosen.pick ? kPickButtons[chosen.pick]
                                                       : keyToward(board.well(), chosen.landing);
        }));
    }
    return round.result().graded(stage).mark();
}

TEST(ExamSessionTopMarks, TheBookshelfAndTheProofHaveSolutionsWithACombo) {
    EXPECT_EQ(markForPuzzle(examNumbered(9)), kTopMark);
    EXPECT_EQ(markForPuzzle(examNumbered(18)), kTopMark);
}

TEST(ExamSessionTopMarks, TheCorridorAllowsALongCombo) {
    const Stage corridor = examNumbered(13);
    int bestMark = kNoMark;
    for (Seed seed = 1; seed <= 20 && bestMark < kTopMark; ++seed)
        bestMark = std::max(bestMark, markForCombos(corridor, seed));
    EXPECT_EQ(bestMark, kTopMark);
}

} // namespace
} // namespace petka::tetris
