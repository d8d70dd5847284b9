#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/adventures/model/game.h"

namespace petka::adventures {

CommandLineEntry commandLineEntry() {
    static const std::vector<Stage> stages = readStages(":/stages/adventures");
    return {.rules = rulesOf<Game, GameComputer>(kModes, {0, 0, kViewUnits.x, kViewUnits.y}, stages,
                                                 kLeastCampaignMinutes)};
}

} // namespace petka::adventures
