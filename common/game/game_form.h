#pragma once

#include "common/game/cards/help_card.h"
#include "common/game/host.h"
#include "common/game/screens/title_screen.h"
#include "common/widgets/card_stack.h"

#include <QMenu>

class QMimeData;

namespace petka {

class StageMap;

/// The state of play that the music responds to.
struct Tension {
    double danger = 0; ///< How near the player is to losing, from 0 to 1.
    bool boss = false;
    double excitement = 0; ///< How well play has gone in the last seconds, as in a chain, from 0 to 1.
};

/// One player's widget for one game: the title screen, the stage map or `body()`, with the cards on top.
class GameForm : public QWidget {
    Q_OBJECT

public:
    GameForm(const GameInfo& info, Services services);

    virtual void start(const Launch& launch) = 0;
    /// Handles New Game (Ctrl+N): lets the player choose another stage, or another mode, to play.
    virtual void newRound() = 0;
    /// Whether there is a round that a pause would interrupt.
    virtual bool inPlay() const = 0;
    /// Whether people have an unfinished round in this form, to which Continue leads back.
    bool awaitsPlayer() const;
    virtual Status status() const = 0;
    /// Saves whatever is only in memory, since Petka may be about to end.
    virtual void keepProgress() = 0;
    /// Stops the round in play and saves it for later. A round that cannot be saved is abandoned.
    virtual void leavePlay() = 0;
    /// Handles Show Me: lets the computer play the campaign stage with this index, for no mark.
    virtual void showMe(int stage) = 0;
    /// Returns the button that leaves a round. By default it leads to the stage map or the title screen.
    virtual WayOut wayBack();
    /// Returns the way to the card of the stage with this id on the family's shelf.
    WayOut wayToShelf(const QString& stage);

    void showTitle();
    /// Does what the title screen's Continue tile does. A round that is on show stays as it is.
    void continuePlay();
    /// Shows the stage map at `stage`, or by default at the stage that the player should play next.
    void showMap(std::optional<int> stage = {});
    /// Shows the stage map at the stage to play next in the CampaignBook that contains `stage`.
    void showBook(int stage);
    bool showsPlay() const { return screen_ == body_; }
    /// Starts the stage with this index, after its chapter's story if the player has not seen that.
    void playStage(int stage);
    /// Starts another round of the mode or stage that was started last.
    void playAgain();
    /// Calls `leave`, but first asks for confirmation if the round's Host wants that.
    void askToLeave(const std::function<void()>& leave) const;

    void pause();
    void togglePause();
    /// Opens How to Play at its live page, which leads to the rules that suit the current screen.
    void showHelp();
    void showHelp(HelpPage page);
    /// Opens the card on which the players of the round on show, or else the form's player, change their
    /// aids.
    void showAids();
    /// Gives the keyboard to the top card, or else to the game.
    void takeFocus();

    /// Makes a widget that shows a stage's mark (3 to 5) as a rubber stamp that lands with a thud.
    QWidget* makeStamp(int mark, bool aided = false) const;

    /// Returns the request that started the latest round. Before any round, its mode id is empty.
    const Launch& launch() const { return launch_; }
    /// Describes the latest round's stage. For a round that is not a stage, only the field `mode` is set.
    const StageInfo& played() const { return played_; }
    const ModeInfo& mode() const { return played_.mode; }
    /// Returns the stage being played, even if it has ended. Null when no stage's round is on screen.
    const StageInfo* stage() const {
        return showsPlay() && (played_.file != nullptr || campaignIndex()) ? &played_ : nullptr;
    }
    /// Returns the index of `stage()` in the campaign, or nothing if it is not a campaign stage.
    std::optional<int> campaignIndex() const;
    MarkSheet marks() const { return info_.marks(profile().values()); }

    const GameInfo& info() const { return info_; }
    const PlayerProfile& profile() const { return services_.profile; }
    Sound& sound() const { return services_.sound; }
    const ReplayActions& replayActions() const { return services_.replays; }
    const KeyMap& keys() const { return keys_; }
    CardStack& cards() const { return *cards_; }
    /// Returns the parent of the game's widgets. Its focus proxy gets the keys during play.
    QWidget* body() const { return body_; }
    /// Returns the game's own menus. The first is "Round", which starts with New Game and Pause.
    const QList<QMenu*>& menus() const { return menus_; }
    bool claimsFullScreen() const { return claimsFullScreen_; }

signals:
    void homeRequested();
    void bookRequested();
    /// Asks the shell for the page of this day's challenge.
    void challengeRequested(QDate day);
    /// Asks the shell for the family's shelf, at the stage with this id unless that is empty.
    void shelfRequested(const QString& stage);
    /// Asks the shell to let the player choose who plays.
    void playersRequested();
    /// Asks the shell to open a file or pasted text, which may belong to another game.
    void openRequested(const QMimeData& content);
    void fullScreenClaimed();
    /// Asks the shell to show a notice that does not interrupt play.
    void noticeRaised(const petka::Text& words);

protected:
    virtual std::vector<TitleChoice> titleChoices() = 0;
    /// Adds the state and the goals of the round to the pause card.
    virtual void describeRound(Card& /*pause*/) const {}
    /// Answers Esc while no card is open.
    virtual void escape() { pause(); }

    /// Stores the round that is about to be shown, remembers its mode, and picks its tune and page of help.
    void setLaunch(const Launch& launch);
    void setHelpPage(HelpPage page) { helpPage_ = page; }
    /// Notes the ids of the players of the round on show, when a second player has joined it.
    void setRoundPlayers(const QStringList& players) { launch_.players = players; }
    void setTension(Tension tension);
    /// Switches from the title screen or the stage map to `body()`.
    void showPlay() { turnTo(*body_); }
    /// Opens the extra help for `modeId`, unless the player has seen it.
    void explainOnce(const QString& modeId);
    /// Updates the music to the state of play. Opening or closing a card does this automatically.
    void followMusic();
    /// Plays `effect`, slightly varied, from the side on which `at` lies in `shown`, the part of the world
    /// that is on screen. An event with no position has `at` at zero, and sounds in the centre, as all do
    /// with mono sound.
    void playAt(const Effect& effect, Vec at, const QRectF& shown) const;
    QMenu* addMenu(Text title);
    /// Asks the shell to show this game in full screen from now on, unless the player switches that off.
    void claimFullScreen();

    /// Returns the title screen's tile that opens the map of the CampaignBook starting at index `firstStage`.
    TitleChoice campaignChoice(int firstStage = 0);
    TitleChoice originalChoice(std::function<void()> open);

    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool canPause() const {
        return inPlay() && (cards_->empty() || (cards_->count() == 1 && cards_->top()->allowsPause()));
    }
    bool showsPause() const { return !cards_->empty() && cards_->top()->name() == "pause"; }
    void addPauseCommand(QMenu* menu);
    /// Opens the card from `Campaign::makePreparationCard`, with a button that closes it and calls `then`.
    void prepare(Text caption, const std::function<void()>& then);
    void prepareAndPlay(int stage);
    void followMotionSetting();
    void turnTo(QWidget& screen);
    void fitScreen();

    const GameInfo& info_;
    Services services_;
    KeyMap keys_;
    QWidget* body_;
    TitleScreen* title_ = nullptr; ///< Null until it is first shown.
    StageMap* map_ = nullptr;      ///< Null until it is first shown.
    QWidget* screen_ = body_;      ///< Whichever of `body_`, `title_` and `map_` is on show.
    CardStack* cards_;
    Launch launch_;
    StageInfo played_;
    HelpPage helpPage_ = HelpPage::Basics;
    QString tune_;
    Tension tension_;
    QList<QMenu*> menus_;
    bool claimsFullScreen_ = false;
};

} // namespace petka
