// The module that gives Tetris its TCP connections. Only this folder uses Qt Network.
#include "games/tetris/model/link/network.h"
#include "games/tetris/network/default_route.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace petka::tetris {
namespace {

/// Once this many received bytes are unread, TCP itself makes the sender wait.
constexpr qint64 kMostUnreadBytes = 32'768;
/// A connection is aborted once this many bytes are unsent, since the peer has stopped reading.
constexpr qint64 kMostUnsentBytes = 262'144;

class TcpLine : public Line {
public:
    explicit TcpLine(std::unique_ptr<QTcpSocket> socket)
        : socket_(std::move(socket)), peerAddress_(socket_->peerAddress().toString().toStdString()) {
        socket_->setParent(nullptr);
        socket_->setReadBufferSize(kMostUnreadBytes);
    }

    std::string peerAddress() const override { return peerAddress_; }
    bool closed() const override {
        return socket_->state() == QAbstractSocket::UnconnectedState && socket_->bytesAvailable() == 0;
    }
    std::string read() override {
        flush();
        return socket_->bytesAvailable() > 0 ? socket_->read(kMostUnreadBytes).toStdString() : std::string();
    }
    void write(const std::string& bytes) override {
        unsent_.append(bytes.data(), std::ssize(bytes));
        flush();
    }

private:
    // Bytes are held back until the socket connects: before that Qt ignores socket options, and it warns
    // about written bytes if the connection fails.
    void flush() {
        if (socket_->bytesToWrite() > kMostUnsentBytes)
            socket_->abort();
        if (unsent_.isEmpty() || socket_->state() != QAbstractSocket::ConnectedState)
            return;
        if (!std::exchange(sendsAtOnce_, true))
            socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket_->write(std::exchange(unsent_, {}));
        socket_->flush();
    }

    std::unique_ptr<QTcpSocket> socket_;
    std::string peerAddress_; ///< A copy, since the socket forgets it when the peer disconnects.
    QByteArray unsent_;
    bool sendsAtOnce_ = false;
};

class TcpNetwork : public Network {
public:
    TcpNetwork() { server_.setProxy(QNetworkProxy::NoProxy); }

    Listening listen(Endpoint& endpoint) override {
        QHostAddress address(QString::fromStdString(endpoint.address));
        if (endpoint.address.empty() || endpoint.address == "localhost")
            address = endpoint.address.empty() ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost;
        if (address.isNull())
            return Listening::No;
        if (!server_.listen(address, static_cast<quint16>(endpoint.port)))
            return server_.serverError() == QAbstractSocket::AddressInUseError ? Listening::PortInUse
                                                                               : Listening::No;
        endpoint.port = server_.serverPort();
        return Listening::Yes;
    }
    void stopListening() override { server_.close(); }

    std::unique_ptr<Line> accept() override {
        if (!server_.hasPendingConnections())
            return nullptr;
        return std::make_unique<TcpLine>(std::unique_ptr<QTcpSocket>(server_.nextPendingConnection()));
    }
    std::unique_ptr<Line> call(const Endpoint& host) override {
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(QString::fromStdString(host.address), static_cast<quint16>(host.port));
        return std::make_unique<TcpLine>(std::move(socket));
    }

    std::vector<OwnAddress> ownAddresses() const override {
        const int defaultAdapter = defaultRouteAdapter();
        std::vector<OwnAddress> addresses;
        for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
            const bool physical =
                adapter.type() == QNetworkInterface::Ethernet || adapter.type() == QNetworkInterface::Wifi;
            for (const QNetworkAddressEntry& entry : adapter.addressEntries())
                if (adapter.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                    entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                    addresses.push_back(
                        {entry.ip().toString().toStdString(), adapter.index() == defaultAdapter, physical});
        }
        return addresses;
    }

private:
    QTcpServer server_;
};

} // namespace

extern "C" Q_DECL_EXPORT Network* petkaOpenNetwork() {
    return new TcpNetwork;
}

} // namespace petka::tetris
