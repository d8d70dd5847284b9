#include "common/cup/simulation.h"

namespace petka::cup {

Result simulateTry(const RulesByGame& games, const Stage& event, SimulatedPlayer player, Seed seed,
                   Seed computerSeed) {
    const Rules& rules = games.at(event.game);
    Setup setup = rules.setupOfEvent(event, seed);
    setup.computerSeed = computerSeed;
    return simulate(rules, setup, player, event.conditions.limitSteps());
}

SimulatedFamily::Evening SimulatedFamily::play(Seed seed) {
    Evening evening{{events_, format_, entrants_, seed, recent_}};
    Cup& cup = evening.cup;
    Random choices(seed, Stream::Computer);
    while (!cup.over()) {
        if (cup.heat().over())
            cup.begin(*choices.pick(cup.offer()));
        const Stage& event = *cup.heat().event;
        const int entrant = cup.turnsToPlay().front().entrant;
        const Result result = simulateTry(games_, event, players_[entrant], cup.seedOfTurn(), entrant);
        evening.minutes += secondsIn(result.status.steps) / event.conditions.speed() / 60;
        cup.record(std::array{result.sides.front().merit});
    }
    entrants_ = cup.entrants();
    recent_ = cup.recentAfterwards();
    return evening;
}

} // namespace petka::cup
