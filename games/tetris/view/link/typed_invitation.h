#pragma once

#include "common/game/info/network_game.h"
#include "common/text/text.h"

namespace petka::tetris {

/// The three fields of the Join card. Each may be pasted from a chat, with invisible characters, punctuation
/// and other words around what it should hold.
struct TypedInvitation {
    QString code;
    QString address;
    QString pin;

    /// Fills in `request` from `code` or, if blank, from `address` and `pin`. Returns an error text, or null.
    Text readInto(NetworkGame& request) const;
};

} // namespace petka::tetris
