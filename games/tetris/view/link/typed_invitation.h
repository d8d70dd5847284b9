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

    /// Fills in the request from the code, or else the address and PIN. Returns an error message, or null.
    Text readInto(NetworkGame& request) const;
};

} // namespace petka::tetris
