#pragma once

#include "games/tetris/model/link/address.h"

#include <memory>
#include <string>
#include <vector>

/// What a session needs of TCP. Nothing here waits or calls back: the session asks again at each tick.
namespace petka::tetris {

/// Where a host listens unless told otherwise.
inline constexpr int kUsualPort = 24'680;

/// One connection, which closes when it is destroyed.
class Line {
public:
    virtual ~Line() = default;

    /// The caller's address, for a line that was accepted.
    virtual std::string peerAddress() const = 0;
    /// It could not be made, or has ended and has nothing left to read.
    virtual bool closed() const = 0;
    /// What has arrived, or the first part of that.
    virtual std::string read() = 0;
    /// Also while the connection is still being made.
    virtual void write(const std::string& bytes) = 0;
};

struct Endpoint {
    /// An address or a host name. A host that leaves it empty listens on all its IPv4 addresses, and takes
    /// local callers only.
    std::string address;
    int port = 0; ///< 0 lets a host listen on any free port

    Reach reach() const { return address.empty() ? Reach::LocalAddresses : Reach::AnyAddress; }
    bool operator==(const Endpoint&) const = default;
};

class Network {
public:
    enum class Listening { Yes, PortInUse, No };

    virtual ~Network() = default;

    /// Fills in the port if that was left open.
    virtual Listening listen(Endpoint& place) = 0;
    virtual void stopListening() = 0;
    /// Null if nobody has called.
    virtual std::unique_ptr<Line> accept() = 0;
    virtual std::unique_ptr<Line> call(const Endpoint& host) = 0;
    /// This computer's IPv4 addresses, except loopback.
    virtual std::vector<OwnAddress> ownAddresses() const = 0;
};

/// What the network module exports as "petkaOpenNetwork".
using OpenNetwork = Network* (*)();

} // namespace petka::tetris
