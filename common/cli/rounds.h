#pragma once

#include "common/round/rules.h"

#include <QMap>
#include <QStringList>

#include <iosfwd>

/// The commands of petka-cli that every real-time game has. Each gets the arguments from its own name on, and
/// the games by their ids. It prints its results, and throws Failure if it cannot.
namespace petka::cli {

void simulateCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out);
void stagesCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out);

} // namespace petka::cli
