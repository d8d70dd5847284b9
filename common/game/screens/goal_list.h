#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"

namespace petka {

/// Lists a stage's goals before play, each with a tick if `best` passed and met it, or else an empty ring.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best = {});
/// Lists a stage's goals after play, each ticked or crossed; a failed stage's extra goals get an empty ring.
QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result);

} // namespace petka
