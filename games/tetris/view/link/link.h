#pragma once

#include "common/game/game_form.h"
#include "games/tetris/model/link/session.h"

#include <QPointer>

namespace petka::tetris {

/// A form's part in play on two computers. It ticks the session, starts its rounds in the runner, ties the
/// two pauses together, and keeps the right card on show.
class Link {
public:
    explicit Link(GameForm& form);

    /// Hosts or joins, as the launch's meeting says.
    void meet(const Launch& launch);
    /// Tells the other computer, and stops listening.
    void part();
    /// Adds Rematch, and what the other player is doing, to a result.
    void offerRematch(Card& result);
    /// Takes the place of TCP.
    void useNetwork(std::unique_ptr<Network> network) { network_ = std::move(network); }

    /// Null while there is no meeting.
    const Session* session() const { return session_.get(); }
    /// Of the host, and of the guest.
    std::array<QString, 2> names() const;

private:
    enum class Notice { None, Hosting, Calling, Met, OtherPaused, Lost, Ended };

    void open(int port);
    void tick();
    void beginRound();
    void settleRound();
    bool pausedHere() const;
    Notice dueNotice() const;
    Card* makeNotice(Notice notice);
    void addLeave(Card& card);
    QString latestNews() const;
    /// The other player's name, ready to stand in a sentence.
    QString otherName() const;

    GameForm& form_;
    std::unique_ptr<Network> network_;
    std::unique_ptr<Session> session_;
    std::shared_ptr<LinkedRound> round_; ///< the one that the runner has been given
    Launch launch_;
    std::vector<std::string>
        addresses_; ///< as they were at the meeting, since a lost link may have taken them away
    Notice notice_ = Notice::None;
    QPointer<QLabel> news_;
    QPointer<QPushButton> rematch_;
    QTimer timer_;
};

} // namespace petka::tetris
