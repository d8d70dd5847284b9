#include "common/cli/command_line_entry.h"
#include "common/text/stage_files.h"
#include "games/tetris/model/game.h"

namespace petka::tetris {

CommandLineEntry commandLineEntry() {
    return {.rules = rulesOf<Game>(builtInStages(Game::kFacts.id))};
}

} // namespace petka::tetris
