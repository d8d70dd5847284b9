#pragma once

#include "common/game/info/game_info.h"

/// Functions that read a stage which was named on the command line, dropped on the window or pasted.
namespace petka {

/// Returns the text of the file, or the pasted text, if it looks like a stage. Otherwise returns nothing.
std::optional<std::string> stageTextIn(const QString& path);
std::optional<std::string> stageTextIn(const QMimeData& content);

/// Returns the game that the stage names. Throws StageError if no game with stage files has that id.
const GameInfo& gameOf(const Stage& stage);
/// Makes the card that reports an error in a stage's text, with its line number and its cause.
Card* makeFaultCard(const StageError& fault);

} // namespace petka
