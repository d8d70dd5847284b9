/// The screens that lead up to a turn: the opening of an event, and the hand-over to a player.
#pragma once

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/party.h"

namespace petka {

/// Shows the event's order and twists, while the computer plays it.
class OpeningScreen : public CupScreen {
    Q_OBJECT
public:
    /// The keys shown are those of `reader`.
    OpeningScreen(const Party& party, const PlayerProfile& reader);
    ~OpeningScreen() override;
    Q_DISABLE_COPY_MOVE(OpeningScreen)

signals:
    void started();
    void practiceRequested(int entrant);

private:
    PlayerProfile reader_;
    KeyMap keys_;
    QWidget* showing_;
};

/// Calls the next player, or two players, and waits for one press.
class HandOverScreen : public CupScreen {
    Q_OBJECT
public:
    /// `remark` is a line under the order, such as the result of a practice; it may be null. If the turn has
    /// `begun`, it can only be continued.
    HandOverScreen(const Party& party, const Text& remark, bool begun);

signals:
    void started();
    void practiceRequested(int entrant);
    void aidsRequested();

private:
    KeyMap keys_;
};

} // namespace petka
