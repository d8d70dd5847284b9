#include "common/cli/console.h"

namespace petka {

QStringList programArguments(int argc, char** argv) {
    return {argv, argv + argc};
}

void prepareOutput() {} // it is so already

void leaveConsole() {} // here the shell waits for it, and closing the terminal saves

} // namespace petka
