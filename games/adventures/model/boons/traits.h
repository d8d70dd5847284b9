#pragma once

#include <array>
#include <string_view>

namespace petka::adventures {

/// A way in which upgrades change a fight. Its amount is the sum over a Build, and 0 switches it off.
enum class Trait {
    Splits,     ///< How many times a shot that hits splits into two shards.
    Bounces,    ///< How often a shot bounces off walls.
    Passes,     ///< How many enemies a shot flies through.
    Arcs,       ///< To how many more enemies a hit jumps.
    Homing,     ///< How fast a shot turns toward an enemy, in radians a second.
    Splash,     ///< The radius in which a shot bursts.
    Fan,        ///< The pairs of weaker shots beside each shot.
    Rear,       ///< The shots that fly backward.
    Flank,      ///< The shots that fly to each side.
    Size,       ///< By how many percent shots are larger. They also hit harder, and come slower.
    Chill,      ///< For how many milliseconds a hit slows an enemy.
    Burn,       ///< The damage of each lick of the fire that a hit starts.
    Return,     ///< Through how many enemies a shot flies on its way back.
    Growth,     ///< How many percent of damage a shot gains in a long flight.
    Wipe,       ///< The radius in which a shot wipes out enemy shots.
    Stress,     ///< By how many percent every fourth shot hits harder. It goes through all.
    Echo,       ///< How many weaker copies follow each shot.
    Satellites, ///< The paper clips that circle a player.
    Ducks,      ///< The companions that shoot by themselves.
    Trail,      ///< The damage of each blot that a dodge leaves.
    Ring,       ///< The shots of the ring that a dodge fires.
    Ram,        ///< The damage of a dodge to an enemy in its way.
    Reflect,    ///< The radius in which a dodge sends enemy shots back.
    Cracker,    ///< The damage of the firecracker that a dodge drops.
    Skates,     ///< By how many percent a dodge gets ready faster. Running gains a quarter of that.
    Burst,      ///< The shards into which a defeated enemy bursts.
    Frenzy,     ///< The gain in the rate of fire after a kill, in percent.
    Brew,       ///< The chance that a defeated enemy leaves coffee, in percent.
    Savings,    ///< Up to this many coins in the purse each add a percent of damage.
    Shields,    ///< The hits that do no damage in each room.
    Thorns,     ///< The damage of the wave that answers a hit on a player.
    Focus,      ///< The gain in the rate of fire while standing still, in percent.
    Calm,       ///< The radius in which enemy shots fly at half speed.
    Panic,      ///< The gain in the rate of fire at half health or less, in percent.
    Shatter,    ///< By how many percent a slowed enemy is hurt more.
    KillBlast,  ///< The damage of the blast in which a defeated enemy goes up.
    Sparks,     ///< The damage of the arcs that satellites throw.
    Footprints, ///< The damage of each blot that walking leaves.
    Rebound,    ///< The gain in damage of a bounce, in percent. A bounce then heads for an enemy.
};

/// The traits' names in the file of upgrades, in the order of Trait.
inline constexpr auto kTraitNames = std::to_array<std::string_view>(
    {"splits", "bounces",    "passes",  "arcs",       "homing",  "splash",     "fan",     "rear",
     "flank",  "size",       "chill",   "burn",       "return",  "growth",     "wipe",    "stress",
     "echo",   "satellites", "ducks",   "trail",      "ring",    "ram",        "reflect", "cracker",
     "skates", "burst",      "frenzy",  "brew",       "savings", "shields",    "thorns",  "focus",
     "calm",   "panic",      "shatter", "kill-blast", "sparks",  "footprints", "rebound"});

using TraitAmounts = std::array<int, kTraitNames.size()>;

} // namespace petka::adventures
