#pragma once

#include <array>
#include <string_view>

namespace petka::eat {

/// Each species' behaviour is in habits.cpp or giant_habits.cpp.
enum class Species {
    Crumb,
    Grazer,
    Shoaler,
    Hunter,
    Golden,
    Splitter,
    Snail,
    Stinger,
    Young,
    Rival,
    Charger,
    Puffer,
    Nipper,
    Squid,
    Lurker,
    Comet,
    Amoeba,
    Pike,
    Whale,
    BlackHole
};

/// Who may eat a creature, if big enough. The whale also breathes in stingers, which are marked `Player`.
enum class Eaters { Anyone, Player, Nobody };

struct Traits {
    std::string_view id;
    /// The wandering speed, relative to the top speed of a player's ball of the same size.
    int cruisePercent;
    /// The speed of chasing or fleeing, as a percentage of the other swimmer's topSpeedOf(size).
    int hurryPercent;
    /// How far from its rim a creature of size kUsualFirstSize notices others.
    int sightUnits;
    /// How quickly the creature reaches its desired velocity, in the same unit as kGripInWater.
    int agility;
    /// Whether this species scares smaller creatures of other species, and can bite the young one.
    bool feared = false;
    Eaters eaters = Eaters::Anyone;
};

/// Indexed by Species.
inline constexpr std::array<Traits, 20> kTraits{{{"crumb", 10, 0, 0, 2},
                                                 {"grazer", 26, 52, 55, 3},
                                                 {"shoaler", 44, 66, 70, 4},
                                                 {"hunter", 28, 86, 130, 3, true},
                                                 {"golden", 44, 100, 100, 5, false, Eaters::Player},
                                                 {"splitter", 20, 62, 45, 4},
                                                 {"snail", 10, 0, 0, 3, false, Eaters::Player},
                                                 {"stinger", 16, 0, 0, 1, false, Eaters::Player},
                                                 {"young", 0, 80, 0, 4, false, Eaters::Nobody},
                                                 {"rival", 42, 84, 150, 4, true, Eaters::Player},
                                                 {"charger", 24, 50, 140, 8, true},
                                                 {"puffer", 18, 0, 70, 4, false, Eaters::Player},
                                                 {"nipper", 30, 78, 40, 2, true, Eaters::Player},
                                                 {"squid", 26, 210, 55, 8, false, Eaters::Player},
                                                 {"lurker", 0, 0, 75, 10, false, Eaters::Player},
                                                 {"comet", 0, 0, 0, 10, false, Eaters::Player},
                                                 {"amoeba", 14, 46, 0, 3, true, Eaters::Player},
                                                 {"pike", 18, 62, 0, 8, true, Eaters::Player},
                                                 {"whale", 16, 58, 0, 3, true, Eaters::Player},
                                                 {"black-hole", 8, 34, 0, 3, true, Eaters::Player}}};

constexpr const Traits& traitsOf(Species species) {
    return kTraits[static_cast<std::size_t>(species)];
}

constexpr bool isGiant(Species species) {
    return species >= Species::Amoeba;
}

/// Whether creatures of this species are born only at the start of a stage, and are never replaced.
constexpr bool isUnique(Species species) {
    return isGiant(species) || species == Species::Rival || species == Species::Young;
}

} // namespace petka::eat
