#pragma once

#include "common/game/info/game_info.h"

/// Reading a stage that a player has named on the command line, dropped on the window or pasted.
namespace petka {

/// Returns the text of the file, or the pasted text, if it looks like a stage. Otherwise returns nothing.
std::optional<std::string> stageTextIn(const QString& path);
std::optional<std::string> stageTextIn(const QMimeData& content);

/// Returns the game that the stage names. Throws StageError if no game with stage files has that id.
const GameInfo& gameOf(const Stage& stage);
/// Makes the card that gives the line and the cause of a stage's fault.
Card* makeFaultCard(const StageError& fault);

} // namespace petka
