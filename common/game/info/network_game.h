#pragma once

#include <QString>

#include <optional>

namespace petka {

/// How a round on two computers comes about.
struct NetworkGame {
    bool hosts = false;
    /// The host's address or name. A host that leaves it empty takes callers from local networks only.
    QString address{};
    int port = 0;
    std::optional<int> pin{}; ///< a host with none makes one up
    /// Names the round in play, in the same way if this player joins it again.
    QString roundId{};

    /// Reads "ADDRESS:PORT", or "ADDRESS" and keeps the port. An IPv6 address stands in square brackets.
    bool setPlace(const QString& typed);
    /// Reads 1 to 9 digits.
    bool setPin(const QString& typed);
};

} // namespace petka
