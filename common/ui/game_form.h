#pragma once

#include "common/core/status.h"
#include "common/ui/card_stack.h"
#include "common/ui/help_card.h"

class QMimeData;

namespace petka {

/// What the shell can ask of a game. It holds the game's widgets in `body()`, and the cards above them.
class GameForm : public QWidget {
    Q_OBJECT

public:
    GameForm(const GameInfo& info, Services services);

    /// Shows the game's first screen; called once, unless a round is started directly.
    virtual void welcome() { newRound(); }
    /// Starts playing at once.
    virtual void start(const Launch& launch) = 0;
    /// Ctrl+N: leads the player to a new round.
    virtual void newRound() = 0;
    /// Whether there is a round that a pause would interrupt.
    virtual bool inPlay() const = 0;
    virtual Status status() const = 0;
    /// Opens a file or a text, in a game that `opensFiles`.
    virtual void receive(const QMimeData& /*data*/) {}

    /// Puts into the profile whatever is only in memory, since Petka may be about to end.
    virtual void keepProgress() {}
    /// Petka is quitting.
    virtual void leave() { rankAbandonedRound(); }

    void pause();
    void togglePause();
    /// Opens How to play at the page for the mode in play.
    void showHelp();
    void showHelp(HelpPage page);
    /// Gives the keyboard to the top card, or else to the game.
    void takeFocus();

    const GameInfo& info() const { return info_; }
    /// Of the round that was started last; it has no mode before the first.
    const Launch& launch() const { return launch_; }
    Profile& profile() const { return services_.profile; }
    Sound& sound() const { return services_.sound; }
    const KeyMap& keys() const { return keys_; }
    CardStack& cards() const { return *cards_; }
    /// The game's own menus. The first is "Round", which starts with New and Pause.
    const QList<QMenu*>& menus() const { return menus_; }

    bool claimsFullScreen() const { return claimsFullScreen_; }

signals:
    void homeRequested();
    void fullScreenClaimed();

protected:
    /// Its focus proxy is what gets the keys in play.
    QWidget* body() const { return body_; }
    QMenu* addMenu(Text title);
    /// Ranks the round in play, if there is one, like a lost one.
    void setLaunch(const Launch& launch);
    /// What the round would put in the records if it ended now.
    virtual std::optional<Record> record() const { return {}; }
    /// Gives a start card its Cancel: back to the round, its result or the game's menu, or else to the home
    /// page.
    void addCancel(Card& card);
    /// From now on the window is full screen while it shows this game, unless the player says otherwise.
    void claimFullScreen();
    virtual HelpPage helpPage() const;
    /// Esc with no card open.
    virtual void escape() { pause(); }

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addPauseCommand(QMenu* menu);
    void rankAbandonedRound();
    void followMotionSetting();
    const GameInfo& info_;
    Services services_;
    KeyMap keys_;
    Launch launch_;
    QWidget* body_;
    CardStack* cards_;
    QList<QMenu*> menus_;
    bool claimsFullScreen_ = false;
};

} // namespace petka
