#pragma once

#include "common/core/stage/stage.h"
#include "common/text/text.h"

namespace petka {

/// The stages in a folder, in the order of their files' names. Throws std::runtime_error, which names the
/// file and the line.
std::vector<Stage> readStages(const QString& folder);

/// The stages of a game's campaign, which are read once and kept. Empty for a game that has none.
std::span<const Stage> builtInStages(std::string_view game);

/// "Line 3: the cause", in the current language.
Text faultText(const StageError& error);
/// "01-canteen.txt: line 3: the cause"
std::string describe(const Stage& stage, const StageError& error);

/// A stage's name or goal, in the current language.
Text inCurrentLanguage(const Stage::Words& words);

} // namespace petka
