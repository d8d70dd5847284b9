#include "common/cli/console.h"

namespace petka {

QStringList programArguments(int argc, char** argv) {
    return {argv, argv + argc};
}

void prepareProcess() {} // nothing is needed

void leaveConsole() {} // here the shell waits for it, and closing the terminal saves

} // namespace petka
