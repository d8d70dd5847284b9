#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka {

/// A game's rules and commands, as petka-cli sees them.
struct CommandLineEntry {
    /// The game's modes and stages, for the commands `simulate` and `stages`; empty unless it is real-time.
    Rules rules{};
    /// Runs the game's own command, given the arguments from the game's id on, or throws Failure. May be
    /// null.
    std::function<void(const QStringList& arguments)> run{};
    /// The lines of `--help` that describe the game's own commands.
    const char* help = "";
};

} // namespace petka
