#include "app/cli/catalog.h"
#include "app/cli/check_command.h"
#include "app/cli/cup_command.h"
#include "app/cli/profile_command.h"
#include "app/cli/replay_commands.h"
#include "common/cli/rounds.h"
#include "common/cli/usage.h"

#include <iostream>

namespace {

constexpr const char* kHelp = R"(Usage: petka-cli COMMAND
Tools for making levels, balancing games and moving progress. No display is needed.

)";

constexpr const char* kHelpEnd =
    R"(  simulate GAME --mode MODE|--stage FILE [--seed N] [--rounds N]
           [--player computer|novice|random|idle|circler] [--aids] [--seats 2]
           [--term N] [--limit SECONDS] [--replays DIR]
      Play rounds with seeds N, N+1, ... and print a JSON line for each.
  check FILE
      Let the computer and the novice try each stage in FILE ten times, and print a JSON line for each.
  replay FILE
      Play a replay, and print its round's JSON line.
  daily [--date YYYY-MM-DD]
      Print a day's challenge as a stage file.
  stages GAME
      Print a JSON line for each stage of a real-time game, in order.
  cup events
      Print a JSON line for each event of the Family Cup.
  cup play --players WHO,WHO,... [--seed N] [--cups N] [--no-handicap]
      Let 2 to 8 simulated players play cups of five events, and print a JSON line for each.
  profile export FILE [--player NAME] [--profile DIR]
      Write the progress of that player, or of the whole family, to one file.
  profile import FILE [--profile DIR]
      Merge exported progress into the profile, and print a JSON line for each player.
  --help, --version

Exit status: 0, or 1 for a bad file or unwritable output, or 2 for wrong usage.
)";

void run(const QStringList& arguments) {
    QMap<QString, petka::CommandLineEntry> games = petka::commandLineCatalog();
    games.removeIf([](const auto& game) { return !game.value().run; });
    const QString command = arguments.value(0);
    if (arguments.contains("--help") || arguments.contains("-h")) {
        std::cout << kHelp;
        for (const petka::CommandLineEntry& game : games)
            std::cout << game.help;
        std::cout << kHelpEnd;
    } else if (arguments.contains("--version")) {
        std::cout << "petka-cli " PETKA_VERSION "\n";
    } else if (games.contains(command)) {
        games[command].run(arguments);
    } else if (command == "simulate") {
        petka::cli::simulateCommand(arguments, petka::realTimeGames(), std::cout);
    } else if (command == "stages") {
        petka::cli::stagesCommand(arguments, petka::realTimeGames(), std::cout);
    } else if (command == "check") {
        petka::cli::checkCommand(arguments);
    } else if (command == "replay") {
        petka::cli::replayCommand(arguments);
    } else if (command == "daily") {
        petka::cli::dailyCommand(arguments);
    } else if (command == "cup") {
        petka::cli::cupCommand(arguments);
    } else if (command == "profile") {
        petka::cli::profileCommand(arguments);
    } else {
        petka::refuse("command", command,
                      games.keys() << "simulate" << "stages" << "cup" << "profile" << "replay" << "daily"
                                   << "check"
                                   << "--help"
                                   << "--version");
    }
}

} // namespace

int main(int argc, char** argv) {
    return petka::runProgram("petka-cli", [&] { run(petka::programArguments(argc, argv).mid(1)); });
}
