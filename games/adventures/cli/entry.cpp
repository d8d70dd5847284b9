#include "common/cli/command_line_entry.h"
#include "games/adventures/model/computer.h"

namespace petka::adventures {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Round, Computer>(kModes, {0, 0, kViewUnits.x, kViewUnits.y})};
}

} // namespace petka::adventures
