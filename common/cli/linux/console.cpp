#include "common/cli/console.h"

namespace petka {

QStringList programArguments(int argc, char** argv) {
    return {argv, argv + argc};
}

void prepareOutput() {} // it is so already

} // namespace petka
