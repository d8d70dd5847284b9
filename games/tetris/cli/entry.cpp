#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/tetris/model/computer.h"

namespace petka::tetris {

CommandLineEntry commandLineEntry() {
    static const std::vector<Stage> stages = readStages(":/stages/tetris");
    // The model takes no clicks: the form turns them into the picker's keys.
    return {.rules = rulesOf<Game, Computer>(kModes, {}, stages, kLeastCampaignMinutes)};
}

} // namespace petka::tetris
