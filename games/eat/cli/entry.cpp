#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/eat/model/game.h"

namespace petka::eat {

CommandLineEntry commandLineEntry() {
    static const std::vector<Stage> stages = readStages(":/stages/eat");
    Rules rules = rulesOf<Game, GameComputer>(kModes, {0, 0, kFieldUnits.x, kFieldUnits.y}, stages,
                                              kLeastCampaignMinutes);
    rules.stagePointerArea = kScreen;
    return {.rules = rules};
}

} // namespace petka::eat
