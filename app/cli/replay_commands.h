#pragma once

#include <QStringList>

/// The commands `replay` and `daily`. `arguments` starts with the command's name. Both throw Failure.
namespace petka::cli {

void replayCommand(const QStringList& arguments);
void dailyCommand(const QStringList& arguments);

} // namespace petka::cli
