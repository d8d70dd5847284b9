#pragma once

#include "games/tetris/model/link/message.h"
#include "games/tetris/model/link/network.h"

#include <chrono>
#include <utility>

namespace petka::tetris {

/// Since any fixed moment.
using LinkTime = std::chrono::milliseconds;

/// A line that carries messages, and holds the other end to their size and rate.
class Channel {
public:
    static constexpr int kMessagesPerSecond = 400;
    /// So many may come at once, as they do after the network has stalled.
    static constexpr int kLargestBurst = 2000;

    Channel(std::unique_ptr<Line> line, LinkTime now) : line_(std::move(line)), heardAt_(now) {}

    std::string peerAddress() const { return line_->peerAddress(); }
    void send(const message::Message& message) { line_->write(message::lineOf(message)); }
    /// Takes in what has arrived. Call it once a tick, and then `next` until that has nothing.
    void read() { reader_.add(line_->read()); }
    /// Throws message::Bad, also at a flood.
    std::optional<message::Message> next(LinkTime now) {
        std::optional<message::Message> message = reader_.next();
        if (!message)
            return {};
        const auto earned = (now - std::exchange(heardAt_, now)).count() * kMessagesPerSecond / 1000;
        allowance_ = std::min<LinkTime::rep>(kLargestBurst, allowance_ + earned) - 1;
        if (allowance_ < 0)
            throw message::Bad("too many messages");
        return message;
    }
    /// Closed, or without a whole message for this long.
    bool isDead(LinkTime now, LinkTime patience) const {
        return line_->closed() || now - heardAt_ > patience;
    }

private:
    std::unique_ptr<Line> line_;
    message::Reader reader_;
    LinkTime heardAt_;
    LinkTime::rep allowance_ = kLargestBurst;
};

} // namespace petka::tetris
