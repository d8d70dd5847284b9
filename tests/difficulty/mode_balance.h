#pragma once

#include "common/round/rules.h"

#include <QMap>
#include <QStringList>

namespace petka::test {

/// How often the simulated players win the short modes, as a Markdown table, and the demands that they miss.
struct ModeBalance {
    QString table;
    QStringList faults;
};

ModeBalance measureModes(const QMap<QString, Rules>& games, int seeds);

} // namespace petka::test
