#pragma once

#include "common/round/rules.h"

#include <QDate>
#include <QMap>

namespace petka::test {

/// How the simulated players do in the daily challenges, as a Markdown table, and the days that are unfair.
struct ChallengeBalance {
    QString table;
    QStringList faults;
};

/// Plays the challenges of `days` days in a row. `only` limits them to the recipes whose names contain it.
ChallengeBalance measureChallenges(const QMap<QString, Rules>& games, QDate first, int days,
                                   const QString& only = {});

} // namespace petka::test
