#pragma once

#include "common/game/info/game_info.h"

/// Functions that read a stage which was named on the command line, dropped on the window or pasted.
namespace petka {

/// Returns the text of the file, or the pasted text, if it looks like a stage. Otherwise returns nothing.
std::optional<std::string> stageTextIn(const QString& path);
std::optional<std::string> stageTextIn(const QMimeData& content);

/// Whether the file or the pasted text has the word with which a level of The Hive starts.
bool mayHoldLevels(const QMimeData& content);

/// Returns the game that the stage names. Throws StageError if there is none.
const GameInfo& gameOf(const Stage& stage);
/// Returns the stage in the form in which it is played and shelved. Throws StageError if it cannot be played.
Stage playable(const Stage& stage);

} // namespace petka
