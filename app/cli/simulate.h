#pragma once

#include <QStringList>

namespace petka::cli {

/// Gets the arguments from "simulate" on, prints its results, and throws Failure if it cannot.
void simulateCommand(const QStringList& arguments);

} // namespace petka::cli
