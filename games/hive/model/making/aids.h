#pragma once

#include "common/core/maths/random.h"
#include "games/hive/model/level.h"

#include <functional>
#include <stop_token>

/// The searches that help in the editor. Each ends after a fixed amount of work, and gives nothing if it has
/// found nothing by then, or is stopped.
namespace petka::hive {

struct SearchWatch {
    std::stop_token stop{};
    /// Is told how much of the most work that the search may do is done. It never goes back.
    std::function<void(int percent)> report = [](int /*percent*/) {};
};

/// The same comb with few bees that can fill it, in as few ways as could be found.
std::optional<Level> suggestBees(const Comb& comb, Random& random, const SearchWatch& watch = {});

/// The same bees, on a comb with a few cells added or cut so that it has exactly one solution. A comb that
/// has capped cells may get more. With `mirrorX`, each change is mirrored about that line.
std::optional<Level> makeUnique(const Level& level, std::optional<int> mirrorX, Random& random,
                                const SearchWatch& watch = {});

} // namespace petka::hive
