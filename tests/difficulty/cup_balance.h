#pragma once

#include "common/cup/simulation.h"

#include <QStringList>

namespace petka::test {

/// Measures the Family Cup's events and handicaps, and lists where they miss the demands of docs/cup.md.
class CupBalance {
public:
    /// Each event is tried on `seeds` seeds by each simulated player, and each family plays `cups` cups.
    CupBalance(const cup::RulesByGame& games, int seeds, int cups);

    /// Returns the figures, as Markdown.
    QString tables() const { return lines_.join('\n') + '\n'; }
    const QStringList& faults() const { return faults_; }

private:
    void measureEvents(int seeds);
    void measureFamilies(int cups);

    const cup::RulesByGame& games_;
    QStringList lines_;
    QStringList faults_;
};

} // namespace petka::test
