#include "app/cli/check_command.h"

#include "app/cli/catalog.h"
#include "common/cli/round_line.h"
#include "common/cli/usage.h"
#include "common/round/trial.h"
#include "common/text/stage_files.h"

namespace petka::cli {
namespace {

const Rules& rulesOfStage(const Stage& stage, const cup::RulesByGame& games) {
    const auto game = games.find(stage.game);
    if (game == games.end())
        throw unknownGame(stage, commandLineCatalog().keys());
    return game->second;
}

} // namespace

// All the stages are read before any is played, so that a faulty pack prints nothing.
void checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, {}, arguments);
    const QString file = parser.positionalArguments().value(0);
    if (parser.positionalArguments().size() != 1 || file.isEmpty())
        throw Failure("check takes one FILE");
    const cup::RulesByGame games = rulesOfEvents();
    try {
        const std::vector<Stage> stages = parsePack(readTextFile(file));
        for (const Stage& stage : stages)
            rulesOfStage(stage, games).setupOf(stage, 0);
        for (const Stage& stage : stages) {
            const Trial trial = Trial::of(rulesOfStage(stage, games), stage);
            std::cout << R"({"game": )" << jsonText(stage.game) << R"(, "name": )"
                      << jsonText(inLanguage(stage.name, "en")) << R"(, "computer": )"
                      << 1.0 * trial.computerPasses / Trial::kTries << R"(, "novice": )"
                      << 1.0 * trial.novicePasses / Trial::kTries << "}\n"
                      << std::flush;
        }
    } catch (const StageError& error) {
        throw faultIn(file, error.line(), error.what());
    }
}

} // namespace petka::cli
