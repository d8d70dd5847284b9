#pragma once

#include "common/core/stage/stage.h"
#include "common/text/text.h"

namespace petka {

/// Reads a campaign's stages from a folder, in the order of their files' names. For a faulty stage, throws a
/// std::runtime_error that names the file and the line.
std::vector<Stage> readStages(const QString& folder);

/// Returns the stages of a game's campaign, which are read once and cached. Empty if the game has none.
std::span<const Stage> builtInStages(std::string_view game);

/// Returns the events of the Family Cup, which are read on first use.
std::span<const Stage> builtInEvents();

/// Returns the small stages that the workshop offers to start from.
std::span<const Stage> sampleStages();

/// Returns the cause of a fault in the current language, without its position.
QString causeOf(const StageError& error);
/// Returns "Line 3: the cause", translated. The cause may quote a player's file, so show it as Qt::PlainText.
Text faultText(const StageError& error);
/// Returns "01-canteen.txt: line 3: the cause", in English.
std::string describe(const Stage& stage, const StageError& error);

/// Returns the error for a stage whose game is none of `games`.
StageError unknownGame(const Stage& stage, const QStringList& games);

/// These two pick the best entry of `words` for a language, falling back on other languages.
std::string inLanguage(const Stage::Words& words, const std::string& code);
Text inCurrentLanguage(const Stage::Words& words);

} // namespace petka
