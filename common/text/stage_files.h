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

/// Returns "Line 3: the cause", translated. The cause may quote a player's file, so show it as Qt::PlainText.
Text faultText(const StageError& error);
/// Returns "01-canteen.txt: line 3: the cause", in English.
std::string describe(const Stage& stage, const StageError& error);

/// Picks the best entry of `words` for the current language, falling back on other languages.
Text inCurrentLanguage(const Stage::Words& words);

} // namespace petka
