#pragma once

#include "games/hive/model/hint.h"

#include <QString>

/// The words that teach the game, in the current language.
namespace petka::hive {

/// The line below a built-in level; none below most.
QString lessonText(int levelNumber);
QString hintText(const Hint& hint);
/// Why a bee does not land there.
QString refusalText(const Board& board, Cell cell);
QString wetLarvaText();

/// Of any kind but a hole.
QString nameOf(CellKind kind);
/// What a special cell does, in a few words.
QString ruleOf(CellKind kind);

} // namespace petka::hive
