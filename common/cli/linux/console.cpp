#include "common/cli/console.h"

namespace petka {

QStringList programArguments(int argc, char** argv) {
    return {argv, argv + argc};
}

void prepareProcess() {}

void leaveConsole() {} // On Linux the shell waits for Petka, and closing the terminal makes Petka save.

} // namespace petka
