#pragma once

#include "common/game/info/campaign.h"

namespace petka::hive {

/// Returns the campaign: the built-in levels, in two parts of kLevelsInBook each.
Campaign campaign();

} // namespace petka::hive
