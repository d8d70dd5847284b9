#pragma once

#include "common/core/maths/random.h"
#include "common/game/info/network_game.h"
#include "common/storage/records.h"
#include "common/widgets/widgets.h"

namespace petka {

struct ModeInfo {
    QString id;
    Text title;
    Text detail;
    Ranking ranking = Ranking::Points;
    /// A new game puts a round of this mode down, to be continued. Otherwise it ends the round, as a loss.
    bool longRun = false;
    /// Two people play it, and each can be one of the players.
    bool forTwo = false;
    /// A mode with a picture has a tile of its own on the title screen. The others are the original game's,
    /// and are chosen in its start dialog.
    Picture picture{};
    /// Names its table of records, once a change of the rules has retired the table that goes by its id.
    QString recordsId{};
    /// Puts its records into words, if that is not done as in the rest of the game.
    std::function<QString(const Record&)> describe{};
};

/// One round to start.
struct Launch {
    QString mode;
    Seed seed = 0;
    bool autoplay = false; ///< the computer plays
    /// The player has started it from a card or a screen, so a game may wait for the first move. `--mode`
    /// plays at once.
    bool fromCard = false;
    /// In a mode for two, the ids of Player 1 and Player 2, with an empty one for a guest. None if the seats
    /// were not named.
    QStringList seats{};
    /// The name that was typed for the round, if that is not the player's own.
    QString signature{};
    /// It is played on two computers. Such a round is not saved, has no relaxed pace, and goes on in a window
    /// that has lost the focus.
    std::optional<NetworkGame> meeting{};

    /// The same mode and players, with a seed of its own.
    Launch withNewSeed() const;
};

} // namespace petka
