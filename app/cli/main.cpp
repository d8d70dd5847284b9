#include "app/cli/commands.h"
#include "app/usage.h"

#include <iostream>

namespace {

constexpr const char* kHelp = R"(Usage: petka-cli COMMAND
Tools for making levels and balancing games. No display is needed.

  hive solve FILE
      Print a JSON line for each level: its solutions, a winning order of drops, and its grade.
  hive campaign
      Print the built-in levels.
  hive generate --difficulty easy|medium|hard [--seed N] [--count N]
      Print new levels, each with one solution.
  hive make-campaign [--seed N]
      Print a new campaign of 100 levels.

  simulate GAME --mode MODE [--seed N] [--rounds N] [--player computer|idle] [--limit SECONDS]
      Play rounds with seeds N, N+1, ... and print a JSON line for each.
  --help, --version

Exit status: 0, or 1 for a bad file or unwritable output, or 2 for wrong usage.
)";

void run(const QStringList& arguments) {
    if (arguments.contains("--help") || arguments.contains("-h"))
        std::cout << kHelp;
    else if (arguments.contains("--version"))
        std::cout << "petka-cli " PETKA_VERSION "\n";
    else if (arguments.value(0) == "hive")
        petka::cli::hiveCommand(arguments);
    else if (arguments.value(0) == "simulate")
        petka::cli::simulateCommand(arguments);
    else
        petka::refuse("command", arguments.value(0), {"hive", "simulate", "--help", "--version"});
}

} // namespace

int main(int argc, char** argv) {
    return petka::runProgram("petka-cli", [&] { run(QStringList(argv + 1, argv + argc)); });
}
