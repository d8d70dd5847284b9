#pragma once

#include <QStringList>

namespace petka {

/// The command line, with the program's name first, in any script.
QStringList programArguments(int argc, char** argv);

/// Makes the output UTF-8 with plain line ends, the same bytes on every system.
void prepareOutput();

} // namespace petka
