#pragma once

#include "common/core/stage/stage.h"
#include "games/bubbles/model/campaign/boss.h"
#include "games/bubbles/model/campaign/gift.h"
#include "games/bubbles/model/campaign/tour_balloon.h"
#include "games/bubbles/model/campaign/traveller.h"

namespace petka::bubbles {

/// The town of a stage, which sets its sky and its ground.
enum class Town { Skopje, Ohrid, Krusevo };

/// What can stand in a stage's backdrop.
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

/// The balloons that come together, and what stands and hangs in the air while they last.
struct TourWave {
    std::vector<TourBalloon> balloons;
    /// Those that fly off in a direction of the round's own choosing, at the speed that they have.
    std::vector<TourBalloon> scattering;
    std::vector<Missile> icicles;
    Terrain terrain;
};

/// What a stage's own lines say. See docs/bubbles-stages.md.
struct Plan {
    static constexpr std::size_t kMostWaves = 12;
    static constexpr std::size_t kMostInWave = 150;

    std::string source; ///< those lines
    Town town = Town::Skopje;
    std::vector<PlacedSight> sights;
    /// A trick shot has so many darts and no clock; any other stage has a clock.
    int trickDarts = 0;
    int seconds = 0;
    const BossKind* boss = nullptr;
    bool gusty = false;
    Ground ground;
    /// Each time that so many balloons have popped, the next of `gifts` drops.
    int popsPerGift = 0;
    std::vector<Gift::Kind> gifts;
    Terrain terrain; ///< stands through every wave
    std::vector<TourWave> waves;

    bool trickShot() const { return trickDarts > 0; }
};

/// Throws StageError.
Plan readPlan(const Stage& stage);

} // namespace petka::bubbles
