#pragma once

#include "app/shell/home/home_page.h"
#include "app/shell/language_choice.h"
#include "app/shell/menu_bar.h"
#include "app/shell/window_state.h"
#include "common/game/game_form.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace petka {

/// The menu bar, the home page, the record book, and a form for each game that each player has opened.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize kSmallest{800, 580};
    static constexpr QSize kDefaultSize{1024, 680};

    /// `launchLanguage` overrides the player's own, until another is chosen.
    MainWindow(Services services, Language& language, const QString& launchLanguage = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows the window where it was left. `fullScreen` overrides what was saved, for this launch.
    void present(std::optional<bool> fullScreen = {});
    /// Shows the game as it was left, or starts the given round.
    GameForm& openGame(const GameInfo& game, const std::optional<Launch>& launch = {});
    void openFile(const QString& path);
    void goHome();
    /// Opens at the game that is on show, and leads back there.
    void openBook();
    /// Goes home as that player, in their language.
    void switchTo(const PlayerProfile& player);
    const PlayerProfile& player() const { return services_.profile; }
    /// Pauses play and saves everything, for when Petka may be about to end.
    void prepareToEnd();
    /// Saves everything and ends Petka, even if the last save fails or a dialog is open.
    void quit();
    /// Null on the home page.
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
    Profile& shared() const { return player().shared(); }
    /// The current player's; null if they have not opened the game.
    GameForm* formOf(const GameInfo& game) const;
    void connectHome();
    void fitToScreen();
    void showPage(QWidget* page);
    void refreshTitle();

    bool gameClaimsFullScreen() const;
    void toggleFullScreen();
    void applyFullScreen();

    // The profile: main_window_storage.cpp.
    void connectStorage();
    /// Shows a notice, in the place of an earlier one with the same `topic`.
    void warn(Text words, const QString& topic = {});
    void reportDamage();
    void offerRestore();
    QList<GameForm*> formsOf(const PlayerProfile& owner) const;
    void followPlayers();
    /// Saves and deletes a player's forms, which hold a copy of some of their progress, and calls each game's
    /// `beforeRestore`.
    void prepareToRestore(const PlayerProfile& owner);
    /// False if something could not be saved.
    bool saveProgress();
    void askToQuitUnsaved();

    // The menus: main_window_menus.cpp.
    void buildGamesMenu();
    void buildSettingsMenu();
    void buildHelpMenu();
    void showPreferences();
    void showDialog(QDialog* dialog) const;
    void fitMenus();

    Services services_;
    LanguageChoice language_;
    MenuBar* menus_ = new MenuBar;
    QStackedWidget* pages_;
    HomePage* home_;
    QMenu* settingsMenu_ = nullptr;
    QAction* fullScreenAction_ = nullptr;
    QAction* helpAction_ = nullptr;
    std::optional<bool> fullScreenOverride_;
    WindowState state_{*this, shared()};
    bool quitsAnyway_ = false;
};

} // namespace petka
