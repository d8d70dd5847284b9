#include "common/cli/command_line_entry.h"
#include "games/bubbles/model/computer.h"

namespace petka::bubbles {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Round, Computer>(kModes, kField)};
}

} // namespace petka::bubbles
