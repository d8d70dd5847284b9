#pragma once

#include <QStringList>

namespace petka::cli {

/// Runs `cup events` or `cup play`. `arguments` starts with "cup". Throws Failure.
void cupCommand(const QStringList& arguments);

} // namespace petka::cli
