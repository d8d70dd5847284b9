#pragma once

#include "games/tetris/model/link/channel.h"

#include <functional>
#include <list>

namespace petka::tetris {

/// Accepts the host's incoming connections, reads each caller's greeting, and refuses all but the guest.
class Listener {
public:
    /// The most wrong PINs allowed from one address within `kWrongPinWindow`.
    static constexpr int kMostWrongPinsPerCaller = 5;
    static constexpr int kMostWrongPinsInAll = 50;
    static constexpr LinkTime kWrongPinWindow{20'000};
    static constexpr LinkTime kPatienceWithCaller{5000};
    /// The most connections that may wait to send a greeting. Beyond that, the oldest is dropped.
    static constexpr std::size_t kMostCallers = 32;

    struct Guest {
        Channel channel;
        message::Hello hello;
    };

    Listener(Network& network, int pin, Reach reach) : network_(network), pin_(pin), reach_(reach) {}

    /// Answers the callers' greetings, and returns the guest once one is accepted. A guest needs the right
    /// PIN, the right version and a name that `hasSeat` accepts.
    std::optional<Guest> admit(LinkTime now, const std::function<bool(const std::string&)>& hasSeat);
    void close();

private:
    struct WrongPin {
        std::string address;
        LinkTime time;
    };

    void acceptCallers(LinkTime now);
    /// Returns why the caller is refused, or nothing if they may join.
    std::optional<message::Refusal::Cause> objection(const message::Hello& hello, const std::string& address,
                                                     bool hasSeat, LinkTime now);

    Network& network_;
    int pin_;
    Reach reach_;
    std::list<Channel> callers_;
    std::vector<WrongPin> wrongPins_; ///< Those older than kWrongPinWindow are dropped at the next check.
};

} // namespace petka::tetris
