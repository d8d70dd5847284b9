#pragma once

#include "common/paint/symbols.h"
#include "common/replay/replay.h"
#include "common/text/text.h"

#include <QStringList>

namespace petka {

class Host;

/// The Host of ordinary play: people play, the round is saved, and it counts for records and statistics.
Host& rankedHost();
/// The Host for `--watch`: the computer plays, and nothing is saved or ranked.
Host& watchedHost();
/// The Host for Show Me: like `watchedHost()`, but the player is then invited to play the same stage.
Host& showingHost();

/// The caption and the action of the button that leaves a round for another screen.
struct WayOut {
    Text caption;
    std::function<void()> go;
    Symbol symbol = Symbol::Back;
};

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
    SharedReplay rival{};            ///< The run that the player is trying to beat, if any.
    std::optional<WayOut> wayBack{}; ///< Set for a round that was started outside its game, as on the shelf.
    std::optional<WayOut> next{};    ///< Leads to the next stage of a pack.

    QString mode() const { return QString::fromStdString(setup.mode); }
};

} // namespace petka
