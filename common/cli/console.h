#pragma once

#include <QStringList>

namespace petka {

/// Returns the command line in Unicode, with the program's name first.
QStringList programArguments(int argc, char** argv);

/// Makes the output UTF-8 with plain line ends on every system. Call it first in the program.
void prepareProcess();
/// Detaches the program from its console. Call it before opening the window, once the options are checked.
void leaveConsole();

} // namespace petka
