#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka {

/// A game's rules and commands, as petka-cli sees them.
struct CommandLineEntry {
    /// The rules that the commands `simulate` and `stages` use. A game that is not real-time has no modes.
    Rules rules{};
    /// Runs the game's own commands, `petka-cli ID ...`, and is null if there are none. The arguments start
    /// with the game's id. Throws Failure.
    std::function<void(const QStringList& arguments)> run{};
    /// The lines of `--help` that describe the game's own commands.
    const char* help = "";
};

} // namespace petka
