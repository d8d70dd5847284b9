#include "common/cli/command_line_entry.h"
#include "games/eat/model/computer.h"

namespace petka::eat {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Round, Computer>(kModes, {0, 0, kFieldUnits.x, kFieldUnits.y})};
}

} // namespace petka::eat
