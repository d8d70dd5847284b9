#pragma once

#include "common/game/info/campaign.h"

namespace petka::hive {

/// The two books of built-in levels, as the shared screens show them.
Campaign campaign();

} // namespace petka::hive
