#pragma once

#include "common/storage/round_store.h"

/// The first release had no saved rounds. It kept the start of the level that a run had reached in the
/// profile, under `adventures/run`.
namespace petka::adventures {

/// That run as a saved round, if the profile has one.
std::optional<SavedRound> firstReleaseRun(const PlayerProfile& profile);

/// Lets the run be continued. Its keys stay in the profile until it ends.
void offerFirstReleaseRun(const PlayerProfile& profile, RoundStore& store);

} // namespace petka::adventures
