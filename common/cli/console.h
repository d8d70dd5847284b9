#pragma once

#include <QStringList>

namespace petka {

/// The command line, with the program's name first, in any script.
QStringList programArguments(int argc, char** argv);

/// Comes before all else. Afterwards the output is UTF-8 with plain line ends, the same bytes on every
/// system.
void prepareProcess();
/// For a program that goes on in a window, once it has no more faults of its command line to report.
void leaveConsole();

} // namespace petka
