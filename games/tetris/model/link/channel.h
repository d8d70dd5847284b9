#pragma once

#include "games/tetris/model/link/message.h"
#include "games/tetris/model/link/network.h"

#include <chrono>
#include <utility>

namespace petka::tetris {

/// A time on a steady clock, from any origin.
using LinkTime = std::chrono::milliseconds;

/// A connection that carries messages, and limits the size and rate of those that arrive.
class Channel {
public:
    static constexpr int kMessagesPerSecond = 400;
    /// The number of messages that may arrive at once, as happens after the network has stalled.
    static constexpr int kLargestBurst = 2000;

    Channel(std::unique_ptr<Line> line, LinkTime now) : line_(std::move(line)), receivedAt_(now) {}

    std::string peerAddress() const { return line_->peerAddress(); }
    void send(const message::Message& message) { line_->write(message::lineOf(message)); }
    /// Buffers bytes that have arrived, for `next` to return as messages.
    void read() { reader_.add(line_->read()); }
    /// Throws message::Bad for a faulty message, or if messages come too fast.
    std::optional<message::Message> next(LinkTime now) {
        std::optional<message::Message> message = reader_.next();
        if (!message)
            return {};
        const auto earned = (now - std::exchange(receivedAt_, now)).count() * kMessagesPerSecond / 1000;
        allowance_ = std::min<LinkTime::rep>(kLargestBurst, allowance_ + earned) - 1;
        if (allowance_ < 0)
            throw message::Bad("too many messages");
        return message;
    }
    /// Whether the connection is closed, or has brought no whole message for `patience`.
    bool isDead(LinkTime now, LinkTime patience) const {
        return line_->closed() || now - receivedAt_ > patience;
    }

private:
    std::unique_ptr<Line> line_;
    message::Reader reader_;
    LinkTime receivedAt_;
    LinkTime::rep allowance_ = kLargestBurst;
};

} // namespace petka::tetris
