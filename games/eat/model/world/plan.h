#pragma once

#include "common/core/input/input.h"
#include "common/core/stage/stage.h"
#include "games/eat/model/world/species.h"
#include "games/eat/model/world/terrain.h"

#include <optional>

namespace petka::eat {

enum class Realm { Drop, Pond, Sea, Space };

struct Task {
    enum class Kind {
        Grow, ///< Grow to the size `amount`.
        Eat,  ///< Eat `amount` creatures of the species `quarry`.
        Last, ///< Survive until the clock runs out.
        Exit,
        Guard, ///< Lead the young one, a creature that follows the ball, to the exit.
        Arena  ///< Two balls race for points, and the larger can eat the smaller.
    };

    Kind kind = Kind::Grow;
    int amount = 0;
    Species quarry = Species::Crumb;
};

/// Creatures of one species and range of sizes. Unless isUnique(species), births replace those that die.
struct Population {
    Species species = Species::Crumb;
    int count = 0;
    int leastSize = 0;
    int mostSize = 0;
    /// The centres of the map cells where the creatures are born, or empty if births are not tied to cells.
    std::vector<Vec> homes{};
    bool inLanes = false; ///< The creatures set off straight up or down. A comet keeps to that lane.
    int fromSecond = 0;
    int overSeconds = 0; ///< With `Plan::fixedBirths`, the creatures arrive one by one over this time.
    /// Where a giant or a rival is born if no random place is suitable. Empty for other species.
    std::optional<Vec> lastResort{};
    /// If true, these creatures are born only through `Habitat::summon`.
    bool onCall = false;

    /// Returns the starting radius of a giant, a rival or the young one.
    int uniqueSize() const { return isGiant(species) ? mostSize : leastSize; }
};

/// The setup of a stage, parsed from the text of its file. See docs/eat-stages.md.
struct Plan {
    static constexpr int kMostColumns = 48;
    static constexpr int kMostRows = 30;
    static constexpr int kMostCreatures = 600;

    Conditions conditions;
    Realm realm = Realm::Drop;
    Task task;
    int seconds = 0;
    Fixed firstSize = kUsualFirstSize;
    /// If true, no creature is replaced, and each is born at a time and place that the seed alone decides.
    bool fixedBirths = false;
    std::vector<Population> populations;
    Terrain terrain;
    Vec start;
    std::optional<Vec> exit;
    /// The largest radius at which the ball still fits through the gaps between the start and the exit.
    Fixed largestThatFits = kGreatestSize;
    Fixed largestSize = kGreatestSize; ///< A ball stops growing at this radius.
    int digestedPercent = kDigestedPercent;

    bool isArena() const { return task.kind == Task::Kind::Arena; }
    /// Player 2 starts opposite Player 1, across the middle of the map.
    Vec startOf(Seat seat) const {
        return seat == Seat::First ? start : terrain.bounds().centre() * 2 - start;
    }
    Fixed grip() const {
        if (conditions.has(Twist::Ice))
            return kGripOnIce;
        return realm == Realm::Space ? kGripInSpace : kGripInWater;
    }
    /// Returns the push of Twist::Wind in this step, which slowly swings from side to side.
    Vec windAt(int step) const {
        if (!conditions.has(Twist::Wind))
            return {};
        return {kWindUnitsPerSecond * sine(Fixed::ratio(360 * (step % kWindCycleSteps), kWindCycleSteps)), 0};
    }
};

/// Parses the lines that follow `---` in a stage's file. Throws StageError if they are invalid.
Plan readPlan(const Stage& stage);
Plan readPlan(std::string_view body);
/// Throws StageError if an extra goal asks for something that the stage does not have.
void checkGoals(const Stage& stage);

} // namespace petka::eat
