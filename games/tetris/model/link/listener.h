#pragma once

#include "games/tetris/model/link/channel.h"

#include <functional>
#include <list>

namespace petka::tetris {

/// The host's way in. It hears each caller's first line, and turns away all but the guest.
class Listener {
public:
    /// The limits on wrong PINs within `kWrongPinWindow`, from one address and from all together.
    static constexpr int kMostWrongPinsPerCaller = 5;
    static constexpr int kMostWrongPinsInAll = 50;
    static constexpr LinkTime kWrongPinWindow{20'000};
    static constexpr LinkTime kPatienceWithCaller{5000};
    /// Past this the caller who has waited longest is dropped, so silent ones keep nobody out.
    static constexpr std::size_t kMostCallers = 32;

    struct Guest {
        Channel channel;
        std::string name;
    };

    Listener(Network& network, int pin, Reach reach) : network_(network), pin_(pin), reach_(reach) {}

    /// Call once a tick. `hasSeat` says whether there is a seat for a caller of this name.
    std::optional<Guest> admit(LinkTime now, const std::function<bool(const std::string&)>& hasSeat);
    void close();

private:
    struct WrongPin {
        std::string address;
        LinkTime time;
    };

    void acceptCallers(LinkTime now);
    /// Nothing for a caller who may come in.
    std::optional<message::Refusal::Cause> objection(const message::Hello& hello, const std::string& address,
                                                     bool hasSeat, LinkTime now);

    Network& network_;
    int pin_;
    Reach reach_;
    std::list<Channel> callers_;
    std::vector<WrongPin> wrongPins_; ///< those within the window
};

} // namespace petka::tetris
