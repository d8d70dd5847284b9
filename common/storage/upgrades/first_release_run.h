#pragma once

#include "common/storage/profile.h"

namespace petka {

/// Turns each player's unfinished FINKI Adventures run of profile format 1 into a saved round. The run's
/// keys, under `adventures/run`, are removed only once the round's file is written.
void moveFirstReleaseRuns(Profile& profile);

} // namespace petka
