#pragma once

#include "common/storage/household.h"

/// Reading the profiles of earlier releases. See docs/profile.md.
namespace petka {

struct Upgraded {
    Household household;
    bool changed = false; ///< True if the profile was in an earlier format.
};

/// Converts the values of a `petka.ini` in any released format to a household in the current format. The
/// household takes over `files`, and values that now belong in data files are moved there, in memory only.
Upgraded upgraded(const ProfileValues& values, DataFiles files);

} // namespace petka
