#pragma once

#include "common/replay/replay.h"

#include <QStringList>

namespace petka {

class Host;

/// The Host of ordinary play: people play, the round is saved, and it counts for records and statistics.
Host& rankedHost();
/// The Host for `--watch`: the computer plays, and nothing is saved or ranked.
Host& watchedHost();
/// The Host for Show Me: like `watchedHost()`, but the player is then invited to play the same stage.
Host& showingHost();

/// A request to play one round in the window: its setup, its Host and its players.
struct Launch {
    enum class Origin {
        CommandLine, ///< Play begins at once.
        Menu,        ///< Chosen in a menu, so a confirmation or a card with its goals may come before play.
        Again        ///< A repeat, a saved round or a daily puzzle, which no card of goals precedes.
    };

    Setup setup;
    Host* host = &rankedHost();
    Origin origin = Origin::CommandLine;
    /// The ids of Player 1 and Player 2, with an empty id for a guest. Empty if no players were chosen.
    QStringList players{};
    /// The name that was typed for the round's record, if that is not the player's own name.
    QString signature{};
    /// The name, for the record, of an opponent who plays at another computer.
    QString opponent{};
    /// The names of Player 1 and Player 2, where `players` cannot give them, as in a replay.
    QStringList names{};
    SharedReplay rival{}; ///< The run that the player is trying to beat, if any.

    QString mode() const { return QString::fromStdString(setup.mode); }
};

} // namespace petka
