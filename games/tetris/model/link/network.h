#pragma once

#include "games/tetris/model/link/address.h"

#include <memory>
#include <string>
#include <vector>

/// The TCP interface of a session. It neither waits for the network nor calls back, so it has to be polled.
namespace petka::tetris {

/// The port on which a host listens by default.
inline constexpr int kUsualPort = 24'680;

/// One connection, which closes when it is destroyed.
class Line {
public:
    virtual ~Line() = default;

    /// Returns the remote address of a connection that was accepted.
    virtual std::string peerAddress() const = 0;
    /// Whether the connection has failed, or has ended and has nothing left to read.
    virtual bool closed() const = 0;
    /// Returns the bytes that have arrived, or the first part of them.
    virtual std::string read() = 0;
    /// Sends the bytes. It may be called before the connection is established.
    virtual void write(const std::string& bytes) = 0;
};

struct Endpoint {
    /// An address or a host name. A host that leaves it empty listens on all its IPv4 addresses, and accepts
    /// only callers that pass `isLocalAddress`.
    std::string address;
    int port = 0; ///< With the port 0, a host listens on any free port.

    Reach reach() const { return address.empty() ? Reach::LocalAddresses : Reach::AnyAddress; }
    bool operator==(const Endpoint&) const = default;
};

class Network {
public:
    enum class Listening { Yes, PortInUse, No };

    virtual ~Network() = default;

    /// Starts listening. On success, a port of 0 in `endpoint` is replaced by the port that the system chose.
    virtual Listening listen(Endpoint& endpoint) = 0;
    virtual void stopListening() = 0;
    /// Returns the next incoming connection, or null if none is waiting.
    virtual std::unique_ptr<Line> accept() = 0;
    virtual std::unique_ptr<Line> call(const Endpoint& host) = 0;
    /// Returns this computer's IPv4 addresses, except loopback.
    virtual std::vector<OwnAddress> ownAddresses() const = 0;
};

/// The type of the function that the network module exports as "petkaOpenNetwork".
using OpenNetwork = Network* (*)();

} // namespace petka::tetris
