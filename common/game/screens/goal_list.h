#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"

namespace petka {

/// Lists a stage's goals before play. Ticks the goals that `best` met, if `best` passed the stage.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best = {});
/// Lists a stage's goals after play, ticked or crossed. Extra goals are judged only if the stage was passed.
QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result);

} // namespace petka
