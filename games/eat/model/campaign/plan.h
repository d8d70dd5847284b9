#pragma once

#include "common/core/stage/stage.h"
#include "games/eat/model/campaign/species.h"
#include "games/eat/model/campaign/terrain.h"

#include <optional>

namespace petka::eat {

enum class Realm { Drop, Pond, Sea, Space };

struct Task {
    enum class Kind {
        Grow, ///< to the size `amount`
        Eat,  ///< `amount` of the `quarry`
        Last, ///< until the clock runs out
        Exit,
        Guard ///< bring the young one to the exit
    };

    Kind kind = Kind::Grow;
    int amount = 0;
    Species quarry = Species::Crumb;
};

/// Creatures of one species and one range of sizes, of which the world keeps a number alive.
struct Population {
    Species species = Species::Crumb;
    int count = 0;
    int leastSize = 0;
    int mostSize = 0;
    /// The middles of the cells that they are born in and keep near; empty if they roam everywhere.
    std::vector<Vec> homes{};
    int fromSecond = 0;
    /// A fair birthplace for a giant or a rival, which has only one chance to be born.
    std::optional<Vec> lastResort{};

    /// What one that never comes back is born at. A rival's sizes are those that it grows through, and a
    /// giant's those that poison takes it down through.
    int uniqueSize() const { return isGiant(species) ? mostSize : leastSize; }
};

/// What a stage's own lines say. See docs/eat-stages.md.
struct Plan {
    static constexpr int kMostColumns = 48;
    static constexpr int kMostRows = 30;
    static constexpr int kMostCreatures = 600;

    std::string source; ///< those lines
    Realm realm = Realm::Drop;
    Task task;
    int seconds = 0;
    Fixed firstSize = kUsualFirstSize;
    std::vector<Population> populations;
    Terrain terrain;
    Vec start;
    std::optional<Vec> exit;
    /// The largest size for which a way leads from the start to the exit.
    Fixed largestThatFits = kGreatestSize;

    Fixed grip() const { return realm == Realm::Space ? kGripInSpace : kGripInWater; }
};

/// Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::eat
