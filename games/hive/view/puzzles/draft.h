#pragma once

#include "common/core/stage/stage.h"
#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

/// The editor's draft, and levels in the form in which the family's shelf holds them.
namespace petka::hive {

Level storedDraft(const PlayerProfile& profile);
void keepDraft(const PlayerProfile& profile, const Level& draft);

/// Returns the level as a stage, whose content is the same wherever the level lies on the grid.
Stage shelfStageOf(const Level& level);
/// Returns the level of `typed` in that form, with its name and author. Throws StageError if it holds no
/// level.
Stage shelfStageOf(const Stage& typed);
/// Throws StageError if the stage holds no level.
Level levelOfStage(const Stage& stage);

} // namespace petka::hive
