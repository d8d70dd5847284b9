#pragma once

#include "common/storage/files/setting.h"

namespace petka {

/// The id of the player that a new or a migrated profile starts with.
inline constexpr auto kFirstPlayerId = "1";

/// The values of a profile of any earlier format, as the current format has them.
ProfileValues migrated(ProfileValues values);

} // namespace petka
