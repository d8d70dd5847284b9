#pragma once

#include "common/round/rules.h"

#include <QMap>
#include <QStringList>

#include <iosfwd>

/// The commands of petka-cli that every real-time game has. `arguments` starts with the command's name, and
/// `games` is keyed by id. Both functions throw Failure.
namespace petka::cli {

void simulateCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out);
void stagesCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out);

} // namespace petka::cli
