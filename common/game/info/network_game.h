#pragma once

#include "common/core/maths/random.h"

#include <QString>

#include <optional>

namespace petka {

/// A request to host or to join a game on two computers.
struct NetworkGame {
    bool hosts = false;
    /// The hosting computer's address or name. If empty when hosting, only local networks may connect.
    QString address{};
    int port = 0;
    std::optional<int> pin{}; ///< The PIN for joining. If it is unset when hosting, a random one is used.
    QString mode{};           ///< The mode to host. Ignored when joining.
    Seed seed = 0;
    bool computerPlays = false;
    /// True if requested on a card: play then waits for the host's button, and a busy port is swapped.
    bool fromCard = false;

    /// Parses "ADDRESS", "ADDRESS:PORT" or ":PORT", with IPv6 in brackets. Returns false if malformed.
    bool setEndpoint(const QString& typed);
    /// Parses a PIN of 1 to 9 digits, ignoring spaces. Returns false for any other text.
    bool setPin(const QString& typed);
};

} // namespace petka
