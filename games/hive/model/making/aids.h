#pragma once

#include "common/core/maths/random.h"
#include "games/hive/model/level.h"

#include <functional>
#include <stop_token>

/// The level editor's searches. Each returns nothing if it is stopped, or gives up without a result.
namespace petka::hive {

struct SearchWatch {
    std::stop_token stop{};
    /// Receives the search's progress, which never decreases.
    std::function<void(int percent)> report = [](int /*percent*/) {};
};

/// Chooses a small set of bees that fills `comb`, aiming for a single solution. Empty if none is found.
std::optional<Level> suggestBees(const Comb& comb, Random& random, const SearchWatch& watch = {});

/// Changes a few cells so that the level has exactly one solution. If `mirrorX` is given, each change is
/// mirrored about the vertical line at that `Cell::x()`.
std::optional<Level> makeUnique(const Level& level, std::optional<int> mirrorX, Random& random,
                                const SearchWatch& watch = {});

} // namespace petka::hive
