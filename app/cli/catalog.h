#pragma once

#include "app/games.h"
#include "common/cli/command_line_entry.h"
#include "common/cup/simulation.h"

#include <QMap>

namespace petka {

#define PETKA_DECLARE_COMMANDS(id)                                                                           \
    namespace id {                                                                                           \
    CommandLineEntry commandLineEntry();                                                                     \
    }
PETKA_GAMES(PETKA_DECLARE_COMMANDS)

/// Returns each game's rules and commands for petka-cli, keyed by the game's id.
inline QMap<QString, CommandLineEntry> commandLineCatalog() {
#define PETKA_COMMANDS(id) {#id, id::commandLineEntry()},
    return {PETKA_GAMES(PETKA_COMMANDS)};
}

/// Returns the rules of every real-time game, keyed by the game's id.
inline QMap<QString, Rules> realTimeGames() {
    QMap<QString, Rules> games;
    const QMap<QString, CommandLineEntry> entries = commandLineCatalog();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        if (!entry->rules.modes.empty())
            games[entry.key()] = entry->rules;
    return games;
}

/// Returns the rules by which each game plays the cup's events, keyed by the game's id.
inline cup::RulesByGame rulesOfEvents() {
    cup::RulesByGame games;
    for (const CommandLineEntry& entry : commandLineCatalog()) {
        const Rules& rules = entry.rules.modes.empty() ? entry.timedRules : entry.rules;
        games[std::string(rules.facts.id)] = rules;
    }
    return games;
}

} // namespace petka
