#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/theme.h"

namespace petka {

/// A stage's goal and its extra goals, each with a sign: a ring before play, and a tick or a cross for a
/// `result`.
QWidget* makeGoalList(const Theme& theme, const StageInfo& stage,
                      const std::optional<StageResult>& result = {});

} // namespace petka
