#pragma once

#include "common/game/info/campaign.h"

namespace petka::hive {

/// Returns the campaign, which has two books of built-in levels.
Campaign campaign();

} // namespace petka::hive
