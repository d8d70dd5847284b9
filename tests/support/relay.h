#pragma once

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>
#include <list>

namespace petka::test {

/// Returns a loopback port that is not in use just now.
inline quint16 freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

/// A TCP proxy on loopback between a guest and a host, which simulates a bad network.
class Relay {
public:
    struct Faults {
        int delayMs = 0;
        int jitterMs = 0;
        /// The chance that data is delayed as if TCP had to resend it, which holds up all later data.
        int lossPercent = 0;
        bool splits = false; ///< passes bytes on a few at a time
    };

    Relay(quint16 hostsPort, const Faults& faults) : hostsPort_(hostsPort), faults_(faults) {
        server_.listen(QHostAddress::LocalHost);
        clock_.start();
        timer_.callOnTimeout([this] { pump(); });
        timer_.start(2);
    }

    quint16 port() const { return server_.serverPort(); }
    /// Silently stops all traffic. Only connections made after `restore` work again.
    void cut() {
        down_ = true;
        for (Way& way : ways_)
            way.cut = true;
    }
    void restore() { down_ = false; }
    /// All that the host, or the guest, has sent on the latest connection.
    QByteArray sentBy(bool host) const {
        return ways_.empty() ? QByteArray() : std::prev(ways_.end(), host ? 1 : 2)->sent;
    }

private:
    struct Way {
        QTcpSocket* from;
        QTcpSocket* to;
        bool cut;
        std::deque<std::pair<qint64, QByteArray>> underWay{};
        QByteArray sent{};
    };

    void pump() {
        if (QTcpSocket* guest = server_.nextPendingConnection()) {
            auto* host = new QTcpSocket(&server_);
            if (!down_)
                host->connectToHost(QHostAddress::LocalHost, hostsPort_);
            ways_.push_back({guest, host, down_});
            ways_.push_back({host, guest, down_});
        }
        for (Way& way : ways_)
            if (!way.cut)
                carry(way);
    }

    void carry(Way& way) {
        constexpr int kResendMs = 400;
        if (way.from->bytesAvailable() > 0) {
            const int late = random_.bounded(faults_.jitterMs + 1) +
                             (random_.bounded(100) < faults_.lossPercent ? kResendMs : 0);
            way.sent +=
                way.underWay.emplace_back(clock_.elapsed() + faults_.delayMs + late, way.from->readAll())
                    .second;
        }
        if (way.underWay.empty() && way.from->state() == QAbstractSocket::UnconnectedState)
            way.to->disconnectFromHost();
        if (way.to->state() != QAbstractSocket::ConnectedState)
            return;
        way.to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        if (way.underWay.empty() || way.underWay.front().first > clock_.elapsed())
            return;
        QByteArray& bytes = way.underWay.front().second;
        const qsizetype count =
            faults_.splits ? 1 + random_.bounded(static_cast<int>(bytes.size())) : bytes.size();
        way.to->write(bytes.first(count));
        if (bytes.remove(0, count).isEmpty())
            way.underWay.pop_front();
    }

    quint16 hostsPort_;
    Faults faults_;
    bool down_ = false;
    QRandomGenerator random_{1};
    QTcpServer server_;
    std::list<Way> ways_;
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace petka::test
