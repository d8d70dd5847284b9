#pragma once

#include "common/game/game_form.h"
#include "common/round/rules.h"

/// The rules and the catalog entry of the game in `targets.h`, with the stages in `tests/data/sample-stages`.
namespace petka::test {

const std::vector<Stage>& sampleStages();
/// `stages` has to outlive the result.
Rules sampleRules(std::span<const Stage> stages = sampleStages());
/// Returns the game's catalog entry. To play its form, click the point that `sampleTarget` returns.
GameInfo sampleGame(std::span<const Stage> stages = sampleStages());
QPointF sampleTarget(const GameForm& form);

} // namespace petka::test
