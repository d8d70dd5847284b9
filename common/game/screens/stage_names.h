#pragma once

#include "common/core/maths/random.h"

#include <QString>

namespace petka {

/// Returns a name for a stage in the current language, so that a maker need not type. The next `seed` gives
/// another name.
QString inventedStageName(Seed seed);

} // namespace petka
