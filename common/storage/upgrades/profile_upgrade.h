#pragma once

#include "common/storage/household.h"

/// Reading the profiles of earlier releases. See docs/profile.md.
namespace petka {

struct Upgraded {
    Household household;
    bool changed = false; ///< the profile was of an earlier format
};

/// The household that the values of a `petka.ini` of any released format stand for. What today's format keeps
/// in data files is moved into `files`.
Upgraded upgraded(const ProfileValues& values, DataFiles files);

} // namespace petka
