#pragma once

#include <nlohmann/json_fwd.hpp>

namespace petka {

/// Upgrades the `round` object of a saved round from `format` to today's format, one format at a time. Throws
/// nlohmann::json::exception or StageError if the round does not fit its format.
void upgradeSavedRound(nlohmann::json& round, int format);

} // namespace petka
