#pragma once

#include "common/core/status.h"
#include "common/game/game_info.h"
#include "common/game/help_card.h"
#include "common/widgets/card_stack.h"

#include <QMenu>

class QMimeData;

namespace petka {

class RoundRunner;

/// What the shell can ask of a game. It holds the game's widgets in `body()`, and the cards above them.
/// A real-time form calls `attach` with its runner, and overrides only what it does in its own way. A form
/// with no runner overrides `start`, `inPlay`, `status` and `launch`.
class GameForm : public QWidget {
    Q_OBJECT

public:
    GameForm(const GameInfo& info, Services services);

    /// Shows the game's first screen; called once, unless a round is started directly.
    virtual void welcome();
    /// Starts playing at once.
    virtual void start(const Launch& launch);
    /// Ctrl+N: leads the player to a new round.
    virtual void newRound();
    /// Whether there is a round that a pause would interrupt.
    virtual bool inPlay() const;
    virtual Status status() const;
    /// Of the round that was started last.
    virtual Launch launch() const;
    /// Saves whatever is only in memory, since Petka may be about to end.
    virtual void keepProgress();
    /// Opens a file or a text, in a game that `opensFiles`.
    virtual void receive(const QMimeData& /*data*/) {}

    void pause();
    void togglePause();
    /// Opens How to play at the page for the mode in play.
    void showHelp();
    void showHelp(HelpPage page);
    /// Gives the keyboard to the top card, or else to the game.
    void takeFocus();

    const GameInfo& info() const { return info_; }
    Profile& profile() const { return services_.profile; }
    Sound& sound() const { return services_.sound; }
    const KeyMap& keys() const { return keys_; }
    CardStack& cards() const { return *cards_; }
    /// The parent of the game's widgets. Its focus proxy gets the keys during play.
    QWidget* body() const { return body_; }
    /// Null in a game that is not played in real time.
    RoundRunner* runner() const { return runner_; }
    /// The game's own menus. The first is "Round", which starts with New and Pause.
    const QList<QMenu*>& menus() const { return menus_; }
    bool claimsFullScreen() const { return claimsFullScreen_; }

signals:
    void homeRequested();
    void fullScreenClaimed();
    /// Something that the player has to know, though play can go on.
    void noticeRaised(const petka::Text& words);

protected:
    /// Lays the runner's playfield out between two optional bars, and ties its pause to the cards.
    void attach(RoundRunner& runner, QWidget* above = nullptr, QWidget* below = nullptr);
    QMenu* addMenu(Text title);
    /// Makes the launch's mode the one that the start card, the records and the home page show first.
    void rememberMode(const Launch& launch) const;
    /// From now on the window is full screen while it shows this game, unless the player says otherwise.
    void claimFullScreen();

    /// Opens the card for a real-time round that has ended.
    virtual void showResult();
    virtual HelpPage helpPage() const;
    /// Esc with no card open.
    virtual void escape() { pause(); }

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addPauseCommand(QMenu* menu);
    void followMotionSetting();

    const GameInfo& info_;
    Services services_;
    KeyMap keys_;
    QWidget* body_;
    CardStack* cards_;
    RoundRunner* runner_ = nullptr;
    QList<QMenu*> menus_;
    bool claimsFullScreen_ = false;
};

} // namespace petka
