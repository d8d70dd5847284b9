#include "games/tetris/model/link/listener.h"

#include <algorithm>

namespace petka::tetris {
namespace {

/// The most connections accepted in one tick. The limit is below Listener::kMostCallers, so that a caller has
/// a few ticks in which to send a greeting.
constexpr int kAcceptedInTick = 4;

} // namespace

// A caller whose address `reach_` excludes is dropped unread, and so learns nothing and tries no PIN.
void Listener::acceptCallers(LinkTime now) {
    for (int count = 0; count < kAcceptedInTick; ++count)
        if (std::unique_ptr<Line> line = network_.accept();
            line && (reach_ == Reach::AnyAddress || isLocalAddress(line->peerAddress())))
            callers_.emplace_back(std::move(line), now);
    while (callers_.size() > kMostCallers)
        callers_.pop_front();
}

std::optional<Listener::Guest> Listener::admit(LinkTime now,
                                               const std::function<bool(const std::string&)>& hasSeat) {
    acceptCallers(now);
    std::optional<Guest> guest;
    const auto isDealtWith = [&](Channel& caller) {
        caller.read();
        const std::optional<message::Message> first = caller.next(now);
        if (!first)
            return caller.isDead(now, kPatienceWithCaller);
        if (const auto* hello = std::get_if<message::Hello>(&*first)) {
            if (const auto cause =
                    objection(*hello, caller.peerAddress(), !guest && hasSeat(hello->name), now))
                caller.send(message::Refusal{*cause});
            else
                guest.emplace(Guest{std::move(caller), *hello});
        }
        return true;
    };
    callers_.remove_if([&](Channel& caller) {
        try {
            return isDealtWith(caller);
        } catch (const message::Bad&) {
            return true;
        }
    });
    return guest;
}

std::optional<message::Refusal::Cause>
Listener::objection(const message::Hello& hello, const std::string& address, bool hasSeat, LinkTime now) {
    using enum message::Refusal::Cause;
    if (hello.version != message::kVersion || hello.simulation != kSimulation)
        return Version;
    std::erase_if(wrongPins_, [now](const WrongPin& wrong) { return now - wrong.time >= kWrongPinWindow; });
    if (std::ssize(wrongPins_) >= kMostWrongPinsInAll ||
        std::ranges::count(wrongPins_, address, &WrongPin::address) >= kMostWrongPinsPerCaller)
        return Wait;
    if (hello.pin == pin_)
        return hasSeat ? std::nullopt : std::optional(Taken);
    wrongPins_.push_back({address, now});
    return Pin;
}

void Listener::close() {
    network_.stopListening();
    callers_.clear();
}

} // namespace petka::tetris
