#pragma once

#include <QStringList>

namespace petka::cli {

/// Runs `petka-cli check`. Throws Failure.
void checkCommand(const QStringList& arguments);

} // namespace petka::cli
