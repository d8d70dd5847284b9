#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/bubbles/model/game.h"

namespace petka::bubbles {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Game>(builtInStages(Game::kFacts.id))};
}

} // namespace petka::bubbles
