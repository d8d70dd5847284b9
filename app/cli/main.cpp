#include "app/cli/commands.h"
#include "app/usage.h"

#include <iostream>

namespace {

constexpr const char* kHelp = R"(Usage: petka-cli COMMAND
Tools for balancing Petka's games. No display is needed.

  simulate GAME --mode MODE [--seed N] [--rounds N] [--player computer|idle] [--limit SECONDS]
      Play rounds with seeds N, N+1, ... and print a JSON line for each.
  --help, --version

Exit status: 0, or 1 for a bad file, or 2 for wrong usage.
)";

void run(const QStringList& arguments) {
    if (arguments.contains("--help") || arguments.contains("-h"))
        std::cout << kHelp;
    else if (arguments.contains("--version"))
        std::cout << "petka-cli " PETKA_VERSION "\n";
    else if (arguments.value(0) == "simulate")
        petka::cli::simulateCommand(arguments);
    else
        petka::refuse("command", arguments.value(0), {"simulate", "--help", "--version"});
}

} // namespace

int main(int argc, char** argv) {
    try {
        run(QStringList(argv + 1, argv + argc));
        return 0;
    } catch (const petka::Failure& failure) {
        std::cerr << "petka-cli: " << failure.what() << '\n';
        return failure.status();
    }
}
