#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka::test {

/// Plays a game's run with the simulated players, and checks it against the table in docs/semester.md.
class RunBalance {
public:
    RunBalance(const Rules& rules, int seeds);

    QStringList faults() const;
    /// Returns the measurements as Markdown.
    QString table() const;

private:
    using Runs = std::vector<Result>;

    const Runs& runsOf(SimulatedPlayer player) const { return runs_[static_cast<std::size_t>(player)]; }
    int percentWon(SimulatedPlayer player) const;
    int percentPastFirstExam(SimulatedPlayer player) const;
    double medianMinutesOfWins(SimulatedPlayer player) const;
    int upgradesTaken() const;
    /// Counts the computer's winning builds of which no two share more than a third of their upgrades.
    int unlikeWinningBuilds() const;
    bool listsRepeat() const;

    std::array<Runs, kSimulatedPlayerNames.size()> runs_;
};

} // namespace petka::test
