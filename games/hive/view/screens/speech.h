#pragma once

#include "games/hive/model/attempt.h"

#include <QStringList>

/// The sentences in which a board is described to a screen reader. Rows count from the comb's top, and
/// columns from its left edge in half cells, so that a diagonal step changes each number by one.
namespace petka::hive::speech {

/// Says where the cell is and what is in it.
QString cell(const Attempt& attempt, Cell cell);
QString beeInHand(const Level& level, int bee);
/// Says what the drop would fill, or why it would be refused.
QString preview(const Board& board, Drop drop);
/// Says which bees have landed, and which have gone back. A bee that was lifted into the hand is left out.
QStringList changes(const Board& before, const Board& now, std::optional<int> inHand);
/// Says how many cells and bees are left, or that the comb is full.
QString progress(const Board& board);
/// Says where the hint's ring and red dots are.
QString hintMarks(const Hint& hint);
/// Lists every bee, every empty cell and every special cell.
QStringList survey(const Attempt& attempt);

} // namespace petka::hive::speech
