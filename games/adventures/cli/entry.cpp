#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/adventures/model/game.h"

namespace petka::adventures {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Game>(builtInStages(Game::kFacts.id))};
}

} // namespace petka::adventures
