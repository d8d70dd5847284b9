#pragma once

#include "common/game/real_time_form.h"
#include "games/tetris/model/link/session.h"
#include "games/tetris/view/link/link_recorder.h"

#include <QPointer>

namespace petka::tetris {

/// Runs a network game in the form: polls the Session, starts its rounds and shows the connection's dialogs.
class Link : public Host {
public:
    explicit Link(RealTimeForm& form);

    /// Hosts or joins a game, and leaves any earlier one.
    void open(const NetworkGame& request);
    /// Tells the remote computer that this player has left, and stops listening.
    void close();
    /// Replaces TCP with another network, for tests.
    void useNetwork(std::unique_ptr<Network> network) { network_ = std::move(network); }

    /// Returns the session, or null while no network game is open.
    const Session* session() const { return session_.get(); }
    /// Returns the names of the hosting player and of the guest.
    std::array<QString, 2> names() const;

    bool computerPlays() const override { return request_.computerPlays; }
    bool sharesClock() const override { return true; }
    bool isRecorded() const override { return false; } ///< The Link has a recorder of its own.
    Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const override;
    void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again) override;
    void askToLeave(const std::function<void()>& leave) override;

private:
    enum class Notice { None, Hosting, Calling, Connected, OtherPaused, Lost, Ended };

    void openSession(int port);
    void tick();
    void beginRound();
    void settleRound();
    bool pausedHere() const;
    Notice dueNotice() const;
    Card* makeNotice(Notice notice);
    void addLeave(Card& card);
    QString latestNews() const;
    /// Returns the remote player's name, wrapped so that right-to-left letters cannot reorder a sentence.
    QString otherName() const;

    RealTimeForm& form_;
    std::unique_ptr<Network> network_;
    std::unique_ptr<Session> session_;
    std::shared_ptr<LinkedRound> round_;   ///< The round that `form_` was last told to play.
    std::optional<LinkRecorder> recorder_; ///< It records `round_`.
    NetworkGame request_;
    /// This computer's addresses, kept from when the game was opened, since an outage can remove them.
    std::vector<std::string> addresses_;
    Notice notice_ = Notice::None;
    QPointer<QLabel> news_;
    QPointer<QPushButton> rematch_;
    QTimer timer_;
};

} // namespace petka::tetris
