#pragma once

#include "common/core/stage/stage.h"
#include "games/eat/model/campaign/species.h"
#include "games/eat/model/campaign/terrain.h"

#include <optional>

namespace petka::eat {

enum class Realm { Drop, Pond, Sea, Space };

struct Task {
    enum class Kind {
        Grow, ///< Grow to the size `amount`.
        Eat,  ///< Eat `amount` creatures of the species `quarry`.
        Last, ///< Survive until the clock runs out.
        Exit,
        Guard ///< Bring the young creature to the exit.
    };

    Kind kind = Kind::Grow;
    int amount = 0;
    Species quarry = Species::Crumb;
};

/// Creatures of one species and one range of sizes. The world keeps `count` of them alive.
struct Population {
    Species species = Species::Crumb;
    int count = 0;
    int leastSize = 0;
    int mostSize = 0;
    /// The middles of the cells that the creatures are born in and stay near. Empty if they roam everywhere.
    std::vector<Vec> homes{};
    int fromSecond = 0;
    /// Where a giant or a rival is born if no random position is fair. Empty for other species.
    std::optional<Vec> lastResort{};

    /// The size at birth of a creature that is born only once. A rival grows from `leastSize`, and poison
    /// shrinks a giant from `mostSize`.
    int uniqueSize() const { return isGiant(species) ? mostSize : leastSize; }
};

/// The parsed lines of a stage. See docs/eat-stages.md.
struct Plan {
    static constexpr int kMostColumns = 48;
    static constexpr int kMostRows = 30;
    static constexpr int kMostCreatures = 600;

    Realm realm = Realm::Drop;
    Task task;
    int seconds = 0;
    Fixed firstSize = kUsualFirstSize;
    std::vector<Population> populations;
    Terrain terrain;
    Vec start;
    std::optional<Vec> exit;
    /// The largest size at which the ball can still get from the start to the exit.
    Fixed largestThatFits = kGreatestSize;

    Fixed grip() const { return realm == Realm::Space ? kGripInSpace : kGripInWater; }
};

/// Parses the lines after a stage's `---`. Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::eat
