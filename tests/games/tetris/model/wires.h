#pragma once

#include "games/tetris/model/link/channel.h"

#include <deque>
#include <map>

/// A network in memory, with a clock of its own.
namespace petka::tetris {

/// What all the computers share.
struct Wires {
    /// The bytes that go one way, each lot with the time at which it arrives.
    using Pipe = std::deque<std::pair<LinkTime, std::string>>;
    struct Connection {
        std::array<Pipe, 2> pipes;
        bool hungUp = false;
        bool cut = false;
        std::string callersAddress;
    };

    LinkTime now{};
    LinkTime delay{};
    /// No new connection gets through.
    bool down = false;
    std::vector<std::shared_ptr<Connection>> connections;
    std::map<int, std::deque<std::unique_ptr<Line>>> listeners; ///< by port

    /// Nothing more arrives, and neither end is told.
    void cut() {
        down = true;
        for (const std::shared_ptr<Connection>& connection : connections)
            connection->cut = true;
    }
};

class WireLine : public Line {
public:
    WireLine(const Wires& wires, std::shared_ptr<Wires::Connection> connection, int end)
        : wires_(wires), connection_(std::move(connection)), end_(end) {}
    ~WireLine() override { connection_->hungUp = true; }
    WireLine(const WireLine&) = delete;
    WireLine& operator=(const WireLine&) = delete;

    std::string peerAddress() const override { return connection_->callersAddress; }
    bool closed() const override {
        return !connection_->cut && connection_->hungUp && connection_->pipes[end_].empty();
    }
    std::string read() override {
        std::string bytes;
        Wires::Pipe& pipe = connection_->pipes[end_];
        for (; !connection_->cut && !pipe.empty() && pipe.front().first <= wires_.now; pipe.pop_front())
            bytes += pipe.front().second;
        return bytes;
    }
    void write(const std::string& bytes) override {
        connection_->pipes[1 - end_].emplace_back(wires_.now + wires_.delay, bytes);
    }

private:
    const Wires& wires_;
    std::shared_ptr<Wires::Connection> connection_;
    int end_;
};

/// One computer on those wires.
class WireNetwork : public Network {
public:
    explicit WireNetwork(Wires& wires, std::string address = "192.168.1.5")
        : wires_(wires), address_(std::move(address)) {}

    Listening listen(Endpoint& endpoint) override {
        endpoint.port = endpoint.port == 0 ? 50'000 : endpoint.port;
        if (!wires_.listeners.try_emplace(endpoint.port).second)
            return Listening::PortInUse;
        port_ = endpoint.port;
        return Listening::Yes;
    }
    void stopListening() override { wires_.listeners.erase(std::exchange(port_, 0)); }
    std::unique_ptr<Line> accept() override {
        if (port_ == 0 || wires_.listeners[port_].empty())
            return nullptr;
        std::unique_ptr<Line> line = std::move(wires_.listeners[port_].front());
        wires_.listeners[port_].pop_front();
        return line;
    }
    std::unique_ptr<Line> call(const Endpoint& host) override {
        const auto connection = wires_.connections.emplace_back(std::make_shared<Wires::Connection>());
        connection->cut = wires_.down;
        connection->callersAddress = address_;
        if (const auto listener = wires_.listeners.find(host.port); listener == wires_.listeners.end())
            connection->hungUp = true;
        else if (!wires_.down)
            listener->second.push_back(std::make_unique<WireLine>(wires_, connection, 0));
        return std::make_unique<WireLine>(wires_, connection, 1);
    }
    std::vector<OwnAddress> ownAddresses() const override { return {{address_}}; }

private:
    Wires& wires_;
    std::string address_;
    int port_ = 0;
};

} // namespace petka::tetris
