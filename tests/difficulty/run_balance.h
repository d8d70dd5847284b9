#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka::test {

/// Plays a game's run with the simulated players, and checks it against the table on the run's page of the
/// manual.
class RunBalance {
public:
    struct Terms {
        const char* progress; ///< The count that tells how far a run has got.
        int pastFirstBoss;    ///< The least value of that count once the first boss is beaten.
        int leastMinutes;     ///< Of the computer's median win.
        int mostMinutes;
        int leastUpgrades; ///< The different upgrades that the computer has to take.
        int leastUnlikeBuilds;
    };

    RunBalance(const Rules& rules, const Terms& terms, int seeds);

    QStringList faults() const;
    /// Returns the measurements as Markdown.
    QString table() const;

private:
    using Runs = std::vector<Result>;

    const Runs& runsOf(SimulatedPlayer player) const { return runs_[static_cast<std::size_t>(player)]; }
    int percentWon(SimulatedPlayer player) const;
    int percentPastFirstBoss(SimulatedPlayer player) const;
    double medianMinutesOfWins(SimulatedPlayer player) const;
    int upgradesTaken() const;
    /// Counts the computer's winning builds of which no two share more than a third of their upgrades.
    int unlikeWinningBuilds() const;
    bool listsRepeat() const;

    Terms terms_;
    std::array<Runs, kSimulatedPlayerNames.size()> runs_;
};

} // namespace petka::test
