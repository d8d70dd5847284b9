#pragma once

#include "app/shell/home/home_page.h"
#include "app/shell/language_choice.h"
#include "app/shell/menu_bar.h"
#include "app/shell/window_state.h"
#include "common/game/game_form.h"
#include "common/storage/cup/cup_store.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace petka {

class CupPage;
class ReplayViewer;
struct MovingContext;
namespace workshop {
class WorkshopPage;
}

/// The menu bar, the home page, the record book, the cup, the workshop, and a form for each game that each
/// player has opened.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize kSmallest{800, 580};
    /// The least size at the first start, if the screen allows.
    static constexpr QSize kDefaultSize{1024, 680};

    /// `launchLanguage` overrides the player's language until another language is chosen.
    MainWindow(Services services, Language& language, const QString& launchLanguage = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows the window at its saved size and position. `fullScreen` overrides the saved full-screen setting.
    /// Without `atHome` another page is about to cover the home page, whose posters are then left undrawn.
    void present(std::optional<bool> fullScreen = {}, bool atHome = true);
    /// Shows the game at the screen on which the player left it, or starts the round that `launch` describes.
    GameForm& openGame(const GameInfo& game, const std::optional<Launch>& launch = {});
    /// Shows the current player's form of the game, which is made and put at its title screen on first use.
    GameForm& formFor(const GameInfo& game);
    /// Opens the stages, Hive levels, replay or exported progress in `content`. `launch` gives a stage its
    /// seed, Host and origin.
    void open(const QMimeData& content, const Launch& launch);
    void openFile(const QString& path, const Launch& launch = {});
    void goHome();
    /// Opens the record book, at the pages of the game on show if there is one.
    void openBook();
    /// Shows the Family Cup, at its first screen unless it is on show already.
    void openCup();
    /// Lets four computer players play a cup through.
    void watchCup(Seed seed);
    /// Returns the Family Cup's page while it is on show, and otherwise null.
    CupPage* cupPage() const;
    /// Shows the page of the daily challenge, at this day.
    void openChallenge(QDate day = clock::today());
    /// Plays a day's challenge without ranking it. `launch` gives the computer's seed, the Host and the
    /// origin.
    void practiseChallenge(QDate day, Launch launch);
    void openReplays();
    /// Shows the replay in the viewer, after a question if watching would cost the player something.
    void watch(const ReplaySource& source);
    /// Starts the replay's round, with the replay as the rival.
    void race(const ReplaySource& source);
    /// Returns the viewer of replays while it is on show, and otherwise null.
    ReplayViewer* viewer() const;
    /// Shows the workshop's shelf, at the card of the stage with this id unless that is empty.
    workshop::WorkshopPage& openWorkshop(const QString& stage = {});
    /// Opens the editor on the first stage or level in a file.
    void editFile(const QString& path);
    /// Returns the workshop while it is on show, and otherwise null.
    workshop::WorkshopPage* workshopPage() const;
    /// Returns the form in which a round may be in play: that on show, a cup's turn or the editor's try. Null
    /// if there is none.
    GameForm* activeForm() const;
    /// Makes `player` the current player, and shows the home page in their language.
    void switchTo(const PlayerProfile& player);
    const PlayerProfile& player() const { return services_.profile; }
    /// Pauses play and saves everything, for when Petka may be about to end.
    void prepareToEnd();
    /// Saves everything and ends Petka, even if the last save fails or a dialog is open.
    void quit();
    /// Returns the form on show, or null on any page that is not a game.
    GameForm* currentForm() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    const GameInfo* currentGame() const;
    /// Returns the player whose language and size of text are in use. In a cup that is whoever has the turn.
    const PlayerProfile& reader() const;
    Profile& shared() const { return player().shared(); }
    /// Returns the current player's GameForm for `game`, or null if they have not opened that game.
    GameForm* formOf(const GameInfo& game) const;
    GameForm& makeForm(const GameInfo& game);
    /// Opens what the player has dropped, pasted or chosen in a dialog.
    void openFromPlayer(const QMimeData& content) {
        open(content, {.setup = {.seed = newSeed()}, .origin = Launch::Origin::Menu});
    }
    /// Opens a card over the game on show, or else over the home page.
    void showCard(Card* card);
    void connectHome();
    /// Lets the player choose who plays, on the title screen of `form`, and stays in that game.
    void offerPlayersIn(GameForm& form);
    void followTextSize();
    void followReader();
    CupPage& showCupPage();
    void fitToScreen();
    /// Shows a page, and deletes those that last only while they are on show or under the viewer.
    void showPage(QWidget* page);
    void refreshTitle();

    bool gameClaimsFullScreen() const;
    void toggleFullScreen();
    void applyFullScreen();

    // The profile: main_window_storage.cpp.
    void connectStorage();
    /// Adds a warning to the bar under the menus, in place of any earlier warning with the same `topic`.
    void warn(Text words, const QString& topic = {});
    void reportDamage();
    void offerRestore();
    QList<GameForm*> formsOf(const PlayerProfile& owner) const;
    void followPlayers();
    /// Saves and deletes a player's game forms, which hold a copy of some of their progress.
    void closeFormsOf(const PlayerProfile& owner);
    /// Readies a player for a restore from a backup: closes their forms, and calls each `beforeRestore`.
    void prepareToRestore(const PlayerProfile& owner);
    /// Saves all progress, shows the home page, and returns what its cards for export and import need.
    MovingContext startMoving();
    void startImport(const std::function<void(const MovingContext&)>& offer);
    /// If a network game is in play, asks whether to leave it, and returns true. A yes calls `then`.
    bool askToLeaveNetworkGame(const std::function<void()>& then);
    /// Returns false if something could not be saved.
    bool saveProgress();
    /// Returns every network game to its title screen, which abandons its round and closes its connection.
    void leaveNetworkGames();

    // Replays and the daily challenge: main_window_rivals.cpp.
    /// Starts a round, after saving for later any round of that game that is in play.
    void startBeside(const GameInfo& game, const Launch& launch);
    void playChallenge(QDate day);
    void startRace(const GameInfo& game, const SharedReplay& rival);
    void showViewer(const GameInfo& game, const SharedReplay& replay);
    /// Calls `use` with the replay and its game. If either throws BadReplay, shows the cause instead.
    void withReplay(const ReplaySource& source,
                    const std::function<void(const GameInfo&, const SharedReplay&)>& use);
    /// Opens a card over the page on show, whichever that is.
    void showCardHere(Card* card);
    void showReplayFault(const Text& cause);

    // The workshop: main_window_workshop.cpp.
    /// Checks all the stages of the text. The workshop then shows their card, and anywhere else they are
    /// played in a row.
    void openPack(const std::string& text, const Launch& launch);
    void playStage(const std::shared_ptr<const std::vector<Stage>>& stages, std::size_t index, Launch launch,
                   bool fromShelf);
    void playFromShelf(const std::vector<Stage>& stages);

    // The menus: main_window_menus.cpp.
    void buildGamesMenu();
    void buildSettingsMenu();
    void buildHelpMenu();
    void showHelp();
    void showAids();
    void showPreferences();
    void showDialog(QDialog* dialog) const;
    void fitMenus();

    Services services_;
    LanguageChoice language_;
    CupStore cupStore_{shared()};
    MenuBar* menus_ = new MenuBar;
    QStackedWidget* pages_;
    HomePage* home_;
    QMenu* settingsMenu_ = nullptr;
    QAction* fullScreenAction_ = nullptr;
    std::optional<bool> fullScreenOverride_;
    WindowState state_{*this, shared()};
    bool quitsAnyway_ = false;
};

} // namespace petka
