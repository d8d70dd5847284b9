#pragma once

#include <QStringList>

namespace petka {

/// Returns the command line in Unicode, with the program's name first.
QStringList programArguments(int argc, char** argv);

/// On Windows, attaches the parent's console and makes the output UTF-8 with LF line ends. Call it first.
void prepareProcess();
/// On Windows, detaches the program from its console. Call it after checking the options, before the window.
void leaveConsole();

} // namespace petka
