#pragma once

#include "common/round/rules.h"

#include <QStringList>

namespace petka {

/// All that petka-cli knows of a game.
struct CommandLineEntry {
    /// For `simulate`; a game that is not played in real time has no modes here.
    Rules rules{};
    /// The game's own commands, `petka-cli ID ...`, if it has any. It gets the arguments from the id on,
    /// prints its results, and throws Failure if it cannot.
    std::function<void(const QStringList& arguments)> run{};
    /// The lines of `--help` for those commands.
    const char* help = "";
};

} // namespace petka
