#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"

namespace petka {

/// Lists a stage's goals before play. A goal that is met in `best` has a tick, and any other has a ring.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best = {});
/// Lists a stage's goals after play, with a tick or a cross each. In a failed stage extra goals get a ring.
QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result);

} // namespace petka
