#include "common/cli/command_line_entry.h"
#include "games/tetris/model/computer.h"

namespace petka::tetris {

CommandLineEntry commandLineEntry() {
    // The model takes no clicks: the form turns them into the picker's keys.
    return {.rules = rulesOf<Round, Computer>(kModes, {})};
}

} // namespace petka::tetris
