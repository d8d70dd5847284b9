#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"

namespace petka {

/// A stage's goal and its extra goals, before play. A goal has a tick if it is met in `best`, and else a
/// ring.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best = {});
/// The same after play, with a tick or a cross for each goal that was judged.
QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result);

} // namespace petka
