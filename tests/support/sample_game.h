#pragma once

#include "common/game/game_form.h"
#include "common/round/rules.h"

/// The game of `targets.h` with the stages of `tests/data/sample-stages`, as the window and the command line
/// would know it.
namespace petka::test {

const std::vector<Stage>& sampleStages();
/// The stages outlive the result.
Rules sampleRules(std::span<const Stage> stages = sampleStages());
/// Its form is played by clicks on `sampleTarget`.
GameInfo sampleGame(std::span<const Stage> stages = sampleStages());
QPointF sampleTarget(const GameForm& form);

} // namespace petka::test
