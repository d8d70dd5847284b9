#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka {

/// A game's rules and commands, as petka-cli sees them.
struct CommandLineEntry {
    /// A real-time game's modes and stages, for the commands `simulate` and `stages`.
    Rules rules{};
    /// The rules of the cup's events, in a game that is otherwise not played in real time.
    Rules timedRules{};
    /// Runs the game's own command; may be null. `arguments` start with the game's id. Throws Failure.
    std::function<void(const QStringList& arguments)> run{};
    /// The lines of `--help` that describe the game's own commands.
    const char* help = "";
};

} // namespace petka
