#pragma once

#include <QStringList>

namespace petka {

/// Returns the command line in Unicode, with the program's name first.
QStringList programArguments(int argc, char** argv);

/// On Windows, prepares the process to print UTF-8 to its parent's console. `runProgram` calls this.
void prepareProcess();
/// On Windows, detaches from the console, so that closing it cannot end the game.
void leaveConsole();

} // namespace petka
