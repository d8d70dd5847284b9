#pragma once

#include "common/core/stage/stage.h"
#include "games/bubbles/model/court/boss.h"
#include "games/bubbles/model/court/gift.h"
#include "games/bubbles/model/court/tour_balloon.h"
#include "games/bubbles/model/court/traveller.h"

namespace petka::bubbles {

/// The town of a stage, which sets its sky and its ground.
enum class Town { Skopje, Ohrid, Krusevo };

/// A landmark or piece of scenery in a stage's backdrop.
enum class Sight {
    Trees,
    Stadium,
    StoneBridge,
    Fountain,
    Bazaar,
    Kale,
    ClockTower,
    Vodno,
    Aqueduct,
    Canyon,
    Blocks,
    Boats,
    Kaneo,
    Theatre,
    OldHouses,
    Fortress,
    StiltHouses,
    Monastery,
    PlaneTree,
    Reeds,
    Pines,
    HillHouses,
    Makedonium,
    SkiLift,
    Paragliders,
    SweetShop,
    FirTree,
    Church
};

struct PlacedSight {
    Sight sight;
    Fixed x;
};

/// The balloons that appear together, with the icicles and terrain that last as long as they do.
struct TourWave {
    std::vector<TourBalloon> balloons;
    /// Balloons that keep their speed, but get a random direction when the wave starts.
    std::vector<TourBalloon> scattering;
    std::vector<Missile> icicles;
    Terrain terrain;
};

/// The setting, rules and waves of a stage, a trick shot or a contest, as read from its text. See
/// docs/bubbles-stages.md.
struct Plan {
    static constexpr std::size_t kMostWaves = 12;
    static constexpr std::size_t kMostInWave = 150;

    Conditions conditions;
    Town town = Town::Skopje;
    std::vector<PlacedSight> sights;
    /// The darts allowed in a trick shot: a stage with few, arcing darts and no clock. 0 in any other stage.
    int trickDarts = 0;
    int seconds = 0;
    /// If above 0, a wave starts every `waveSteps` steps, cleared or not, and the list of waves repeats.
    int waveSteps = 0;
    bool wavesPileUp = false; ///< A wave's balloons stay when the next wave comes.
    /// Two players compete. Each picture is Player 1's half of a wave, and its mirror image is Player 2's.
    bool contest = false;
    const BossKind* boss = nullptr;
    bool gusty = false;
    Ground ground;
    /// A power-up drops once for every this many pops, taking each kind in `gifts` in turn. It is 0 if none
    /// drop, and in a contest, where they drop by the clock.
    int popsPerGift = 0;
    std::vector<Gift::Kind> gifts;
    Terrain terrain; ///< This terrain stands through every wave.
    std::vector<TourWave> waves;

    bool trickShot() const { return trickDarts > 0; }
    /// Whether a second player may come and go.
    bool takesPartner() const { return !contest && !conditions.measure; }
};

/// Parses the part of a stage's file below its `---` line. Throws StageError if that part is faulty.
Plan readPlan(const Stage& stage);

/// Parses the lines that would stand below the `---` of a stage with no twist and no measure.
Plan readPlan(std::string_view body);

/// Parses only the town, its sights and its ground out of a stage's fields. Throws StageError.
Plan readScenery(std::string_view fields);

} // namespace petka::bubbles
