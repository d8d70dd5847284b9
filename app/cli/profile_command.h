#pragma once

#include <QStringList>

namespace petka::cli {

/// Runs `profile export` or `profile import`. `arguments` starts with "profile". Throws Failure.
void profileCommand(const QStringList& arguments);

} // namespace petka::cli
