#pragma once

#include "common/cup/cup.h"
#include "common/round/rules.h"

namespace petka::cup {

using RulesByGame = std::map<std::string, Rules>;

/// Plays one try at an event with no window.
Result simulateTry(const RulesByGame& games, const Stage& event, SimulatedPlayer player, Seed seed,
                   Seed computerSeed = 0);

/// Simulated players who play one cup of five events after another, and keep their pars in between.
class SimulatedFamily {
public:
    struct Evening {
        Cup cup;
        double minutes = 0; ///< The time that the turns took.
    };

    /// `games` and `events` have to outlive the family.
    SimulatedFamily(const RulesByGame& games, std::span<const Stage> events,
                    std::vector<SimulatedPlayer> players, Format format)
        : games_(games), events_(events), players_(std::move(players)), format_(format),
          entrants_(players_.size()) {}

    Evening play(Seed seed);

private:
    const RulesByGame& games_;
    std::span<const Stage> events_;
    std::vector<SimulatedPlayer> players_;
    Format format_;
    std::vector<Entrant> entrants_;
    std::vector<std::string> recent_;
};

} // namespace petka::cup
