#include "tests/difficulty/mode_balance.h"

#include <future>

namespace petka::test {
namespace {

struct ModeDemand {
    const char* game;
    const char* mode;
    SimulatedPlayer player;
    int seats;
    int leastPercent; ///< Of the rounds that the first side wins.
    int mostPercent;
};

constexpr std::array kModeDemands{ModeDemand{"bubbles", "tricks", SimulatedPlayer::Computer, 1, 50, 95},
                                  ModeDemand{"bubbles", "tricks", SimulatedPlayer::Novice, 1, 0, 95},
                                  ModeDemand{"bubbles", "tricks", SimulatedPlayer::Random, 1, 0, 0},
                                  ModeDemand{"bubbles", "tricks", SimulatedPlayer::Circler, 1, 0, 0},
                                  ModeDemand{"bubbles", "contest", SimulatedPlayer::Computer, 2, 35, 65},
                                  ModeDemand{"bubbles", "contest", SimulatedPlayer::Novice, 2, 35, 65},
                                  ModeDemand{"bubbles", "contest", SimulatedPlayer::Novice, 1, 25, 75},
                                  ModeDemand{"bubbles", "contest", SimulatedPlayer::Circler, 1, 0, 0},
                                  ModeDemand{"eat", "arena", SimulatedPlayer::Computer, 2, 35, 65},
                                  ModeDemand{"eat", "arena", SimulatedPlayer::Novice, 2, 35, 65},
                                  ModeDemand{"eat", "arena", SimulatedPlayer::Novice, 1, 25, 75},
                                  ModeDemand{"eat", "arena", SimulatedPlayer::Circler, 1, 0, 5}};

int percentWonUnder(const ModeDemand& demand, const Rules& rules, int seeds) {
    int wins = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        Setup setup = rules.setupOf(demand.mode, seed);
        setup.simulatedPartner = demand.seats == 2;
        wins += simulate(rules, setup, demand.player, stepsInSeconds(600)).winner() == 0 ? 1 : 0;
    }
    return 100 * wins / seeds;
}

} // namespace

ModeBalance measureModes(const QMap<QString, Rules>& games, int seeds) {
    std::vector<std::future<int>> measured;
    measured.reserve(kModeDemands.size());
    for (const ModeDemand& demand : kModeDemands)
        measured.push_back(
            std::async(std::launch::async, percentWonUnder, demand, games[demand.game], seeds));
    ModeBalance balance{"| Mode | Player | Seats | The first seat wins, % | Must |\n|---|---|---|---|---|\n",
                        {}};
    for (std::size_t index = 0; index < kModeDemands.size(); ++index) {
        const ModeDemand& demand = kModeDemands[index];
        const int percent = measured[index].get();
        const QString row =
            QString("| `%1` | `%2` | %3 | %4 | %5 to %6 |")
                .arg(demand.mode, kSimulatedPlayerNames[static_cast<std::size_t>(demand.player)])
                .arg(demand.seats)
                .arg(percent)
                .arg(demand.leastPercent)
                .arg(demand.mostPercent);
        balance.table += row + '\n';
        if (percent < demand.leastPercent || percent > demand.mostPercent)
            balance.faults << row;
    }
    return balance;
}

} // namespace petka::test
