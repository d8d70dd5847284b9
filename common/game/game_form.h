#pragma once

#include "common/core/status.h"
#include "common/game/cards/help_card.h"
#include "common/game/info/game_info.h"
#include "common/game/screens/title_screen.h"
#include "common/widgets/card_stack.h"

#include <QMenu>

class QMimeData;

namespace petka {

class RoundRunner;
class StageMap;

/// What the shell can ask of a game. It shows the title, the stage map or the game's own widgets in `body()`,
/// and the cards above them. A real-time form calls `attach` with its runner, and overrides only what it does
/// in its own way. A form with no runner overrides `start`, `inPlay`, `status` and `launch`.
class GameForm : public QWidget {
    Q_OBJECT

public:
    GameForm(const GameInfo& info, Services services);

    /// Starts playing at once.
    virtual void start(const Launch& launch);
    /// Opens the original game's start dialog.
    virtual void newRound();
    /// Whether there is a round that a pause would interrupt.
    virtual bool inPlay() const;
    virtual Status status() const;
    /// Of the round that was started last.
    virtual Launch launch() const;
    /// Saves whatever is only in memory, since Petka may be about to end. A round on two computers cannot be
    /// continued, so it ends and its result is saved.
    virtual void keepProgress();
    /// Opens a file or a text, in a game that `opensFiles`.
    virtual void receive(const QMimeData& /*data*/) {}

    /// Both put a round in play down, to be continued. With no `stage` the map shows the one that is next.
    void showTitle();
    void showMap(std::optional<int> stage = {});
    /// The map, at the stage that is next in this one's book.
    void showBook(int stage);
    bool showsPlay() const { return screen_ == body_; }
    virtual void playStage(int stage);
    /// Opens the card on which a player gets ready for the stages, in a campaign that has one.
    virtual void prepare() {}
    /// Adds the keys to the card that waits for the player, in a game that shows its keys beside the field.
    virtual void addKeySummary(Card& /*ready*/) const {}
    /// Adds a button to the result of a lost stage, in a game that has a way back into it.
    virtual void offerSecondChance(Card& /*result*/) {}
    /// The headline of a lost stage's result, which may say why it was lost.
    virtual Text lossHeadline() const { return PHRASE("Stages", "Not this time"); }
    /// Starts another round of the mode that was started last.
    void playAgain();
    /// Leads one screen back: from a stage to the map, and from anything else to the title.
    virtual void leaveRound();
    /// Runs `leave` for a player who wants out of the round, after a question if the round cannot wait.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
    /// The name of the screen that `leaveRound` leads to.
    virtual Text wayBack() const;

    void pause();
    void togglePause();
    /// Opens How to play at the page for the mode in play.
    void showHelp();
    void showHelp(HelpPage page);
    /// Gives the keyboard to the top card, or else to the game.
    void takeFocus();

    /// A widget that stamps a mark, with its sound, as it is shown.
    QWidget* makeStamp(int mark) const;

    const GameInfo& info() const { return info_; }
    const PlayerProfile& profile() const { return services_.profile; }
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
    void bookRequested();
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

    /// The stage whose round is on show, over or not.
    std::optional<int> stageInPlay() const;
    /// Puts `body()` on show.
    void showPlay();
    /// The title or the map is about to take the place of `body()`.
    virtual void leavePlay();
    /// What the tile of the original game leads to.
    virtual void showOriginal() { newRound(); }
    virtual std::vector<TitleChoice> titleChoices();
    /// The tile of the book that starts with this stage.
    TitleChoice campaignChoice(int firstStage = 0);
    TitleChoice originalChoice();
    /// Ctrl+N.
    virtual void askForNewRound();

    /// Opens the card for a real-time round that has ended, unless that was a stage.
    virtual void showResult();
    virtual HelpPage helpPage() const;
    /// What is to be heard in the round on show. By default the stages, and the modes, take turns among the
    /// game's tunes.
    virtual Music music() const;
    /// Call it when the round on show has changed in a way that neither the runner nor the cards tell of.
    void followMusic();
    /// Esc with no card open.
    virtual void escape() { pause(); }

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool canPause() const {
        return inPlay() && (cards_->empty() || (cards_->count() == 1 && cards_->top()->allowsPause()));
    }
    bool showsPause() const { return !cards_->empty() && cards_->top()->name() == "pause"; }
    void addPauseCommand(QMenu* menu);
    void followMotionSetting();
    void turnTo(QWidget& screen);
    void fitScreen();

    const GameInfo& info_;
    Services services_;
    KeyMap keys_;
    QWidget* body_;
    TitleScreen* title_ = nullptr; ///< made when it is first shown, as is the map
    StageMap* map_ = nullptr;
    QWidget* screen_ = body_; ///< the one of these three that is on show
    CardStack* cards_;
    RoundRunner* runner_ = nullptr;
    QList<QMenu*> menus_;
    bool claimsFullScreen_ = false;
};

} // namespace petka
