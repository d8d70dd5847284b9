#pragma once

#include "common/game/info/network_game.h"
#include "common/text/text.h"

namespace petka::tetris {

/// The three fields of the Join card, as typed or pasted, possibly with stray words and characters.
struct TypedInvitation {
    QString code;
    QString address;
    QString pin;

    /// Parses the fields into `request`, preferring `code`. Returns the error, which is empty on success.
    Text readInto(NetworkGame& request) const;
};

} // namespace petka::tetris
