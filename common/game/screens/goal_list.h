#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"
#include "common/round/result.h"

namespace petka {

/// Lists a stage's goals before play. Ticks the goals that `best` met, if `best` passed the stage.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best);
/// Lists a stage's goals in mid-play. Ticks those that are reached already, and crosses those that are lost.
QWidget* makeProgressList(const Theme& theme, const StageInfo& stage, const Result& soFar);
/// Lists a stage's goals after play, ticked or crossed. Extra goals are judged only if the stage was passed.
QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result);

} // namespace petka
