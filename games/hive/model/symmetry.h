#pragma once

#include "games/hive/model/level.h"

#include <string>

namespace petka::hive {

/// A text that is equal for two levels exactly when one is the other turned, mirrored or moved, with its bees
/// in any order. It is stored, so it must never change.
std::string canonicalText(const Level& level);

} // namespace petka::hive
