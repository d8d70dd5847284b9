#pragma once

#include "app/shell/home_page.h"
#include "app/shell/window_state.h"
#include "common/game/game_form.h"
#include "common/text/language.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace petka {

/// The menu bar, the home page, and a form for each game that has been opened.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr QSize kSmallest{800, 580};
    static constexpr QSize kDefaultSize{1024, 680};

    MainWindow(Services services, Language& language);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows the window where it was left. `fullScreen` overrides what was saved, for this launch.
    void present(std::optional<bool> fullScreen = {});
    /// Shows the game as it was left, or starts the given round.
    GameForm& openGame(const GameInfo& game, const std::optional<Launch>& launch = {});
    void openFile(const QString& path);
    void goHome();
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
    void closeEvent(QCloseEvent* event) override;

private:
    const GameInfo* currentGame() const;
    void showPreferences();
    void buildGamesMenu();
    void buildSettingsMenu();
    void buildHelpMenu();
    void showPage(QWidget* page);
    void refreshTitle();
    void chooseLanguage(const QString& code);
    FlagSetting fullScreenSetting() const;
    void toggleFullScreen();
    void applyFullScreen();
    void warn(Text words);
    void reportDamage();
    /// False if something could not be saved.
    bool saveProgress();
    void showDialog(QDialog* dialog) const;

    Services services_;
    Language& language_;
    QStackedWidget* pages_;
    HomePage* home_;
    QMenu* settingsMenu_ = nullptr;
    QAction* fullScreenAction_ = nullptr;
    QAction* helpAction_ = nullptr;
    std::optional<bool> fullScreenOverride_;
    WindowState state_{*this, services_.profile};
    bool closing_ = false;
};

} // namespace petka
