#pragma once

#include "common/core/maths/random.h"

#include <QString>

#include <optional>

namespace petka {

/// A request to host or to join a game on two computers.
struct NetworkGame {
    bool hosts = false;
    /// The host's address or name. A host that leaves it empty takes callers from local networks only.
    QString address{};
    int port = 0;
    std::optional<int> pin{}; ///< If a host has no PIN, it makes one up.
    QString mode{};           ///< The mode to host. A guest plays whatever the host has chosen.
    Seed seed = 0;
    bool computerPlays = false;
    /// True if not from the command line. The host then starts play by a button, and replaces a busy port.
    bool fromCard = false;

    /// Parses "ADDRESS", "ADDRESS:PORT" or ":PORT", with IPv6 in brackets. Returns false if malformed.
    bool setEndpoint(const QString& typed);
    /// Parses a PIN of 1 to 9 digits, ignoring spaces. Returns false for any other text.
    bool setPin(const QString& typed);
};

} // namespace petka
