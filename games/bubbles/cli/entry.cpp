#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/bubbles/model/game.h"

namespace petka::bubbles {

CommandLineEntry commandLineEntry() {
    static const std::vector<Stage> stages = readStages(":/stages/bubbles");
    Rules rules = rulesOf<Game, GameComputer>(kModes, kField, stages, kLeastCampaignMinutes);
    rules.stagePointerArea = kTourAir;
    return {.rules = rules};
}

} // namespace petka::bubbles
