#include "common/cli/command_line_entry.h"
#include "games/tetris/model/computer.h"

namespace petka::tetris {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Round, Computer>(kModes)};
}

} // namespace petka::tetris
