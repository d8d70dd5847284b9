#pragma once

#include "games/hive/model/hint.h"

#include <QString>

namespace petka::hive {

/// The tutorial line that is shown below a built-in level. Empty for most levels.
QString lessonText(int levelNumber);
QString hintText(const Hint& hint);
QString refusalText(const Board& board, Cell cell);
QString wetLarvaText();

/// The translated name of a kind of cell, which must not be Hole.
QString nameOf(CellKind kind);
QString ruleOf(CellKind kind);

} // namespace petka::hive
