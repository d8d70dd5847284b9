#pragma once

#include <QStringList>

/// Each command gets the arguments from its own name on, prints its results, and throws Failure if it cannot.
namespace petka::cli {

void hiveCommand(const QStringList& arguments);
void simulateCommand(const QStringList& arguments);

} // namespace petka::cli
