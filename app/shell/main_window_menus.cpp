// The window's own menus, and the dialogs that they open.

#include "app/shell/about_dialog.h"
#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "app/shell/cup/cup_page.h"
#include "app/shell/home/home_help.h"
#include "app/shell/main_window.h"
#include "app/shell/moving_cards.h"
#include "app/shell/notice_bar.h"
#include "app/shell/preferences_dialog.h"
#include "app/shell/workshop/workshop_page.h"
#include "common/game/screens/aid_cards.h"
#include "common/storage/settings.h"

#include <QActionGroup>
#include <QClipboard>

namespace petka {
namespace {

QAction* actionWithShortcut(const QList<QAction*>& actions, const QKeySequence& keys) {
    QList<QAction*> pending = actions;
    while (!pending.isEmpty()) {
        QAction* action = pending.takeLast();
        if (action->isEnabled() && action->shortcuts().contains(keys))
            return action;
        if (action->menu())
            pending << action->menu()->actions();
    }
    return nullptr;
}

QAction* addSwitch(QMenu* menu, Text text, Profile& values, const FlagSetting& setting) {
    QAction* action =
        addCommand(menu, std::move(text), [&values, &setting] { values.set(setting, !values.get(setting)); });
    action->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, action,
                     [&values, &setting, action] { action->setChecked(values.get(setting)); });
    return action;
}

} // namespace

void MainWindow::buildGamesMenu() {
    QMenu* menu = makeMenu(PHRASE("Window", "&Games"), this);
    addCommand(menu, PHRASE("Window", "&All Games"), [this] { goHome(); }, Qt::CTRL | Qt::Key_0);
    menu->addSeparator();
    for (const GameInfo& game : catalog())
        addCommand(
            menu, game.title, [this, &game] { openGame(game); }, gameShortcut(&game - catalog().data()));
    addCommand(menu, PHRASE("Cup", "Family Cup"), [this] { openCup(); }, gameShortcut(catalog().size()));
    addCommand(
        menu, PHRASE("Challenge", "Daily Challenge"), [this] { openChallenge(); },
        gameShortcut(catalog().size() + 1));
    addCommand(
        menu, PHRASE("Workshop", "Workshop"), [this] { openWorkshop(); }, gameShortcut(catalog().size() + 2));
    menu->addSeparator();
    addCommand(menu, PHRASE("Window", "&Players…"), [this] {
        goHome();
        home_->showPlayers();
    });
    addCommand(menu, PHRASE("Window", "Re&store…"), [this] {
        goHome();
        home_->showBackups();
    });
    addCommand(menu, PHRASE("Window", "E&xport…"), [this] { offerExport(startMoving()); });
    addCommand(menu, PHRASE("Window", "I&mport…"), [this] { startImport(offerImport); });
    addCommand(menu, PHRASE("Window", "&Record Book"), [this] { openBook(); }, Qt::CTRL | Qt::Key_R);
    addCommand(menu, PHRASE("Replays", "Replays"), [this] { openReplays(); });
    addCommand(menu, PHRASE("Window", "&Quit"), [this] { close(); }, Qt::CTRL | Qt::Key_Q);
    menuBar()->addMenu(menu);
}

void MainWindow::buildSettingsMenu() {
    settingsMenu_ = makeMenu(PHRASE("Window", "&Settings"), this);
    QMenu* languages = makeMenu(PHRASE("Window", "&Language"), settingsMenu_);
    auto* group = new QActionGroup(languages);
    for (const QString& code : Language::codes()) {
        QAction* action = addCommand(languages, verbatim(Language::nameOf(code)),
                                     [this, code] { language_.choose(reader(), code); });
        action->setCheckable(true);
        group->addAction(action);
        whenTranslated(action, [this, action, code] { action->setChecked(language_.current() == code); });
    }
    settingsMenu_->addMenu(languages);
    fullScreenAction_ = addCommand(
        settingsMenu_, PHRASE("Window", "&Full Screen"), [this] { toggleFullScreen(); }, Qt::Key_F11);
    fullScreenAction_->setCheckable(true);
    fullScreenAction_->setObjectName(FullScreenExit::kAction);
    addSwitch(settingsMenu_, PHRASE("Window", "&Mute"), shared(), settings::kMuted)
        ->setShortcut(Qt::CTRL | Qt::Key_M);
    addCommand(settingsMenu_, PHRASE("Window", "&Aids…"), [this] { showAids(); });
    settingsMenu_->addSeparator();
    addCommand(
        settingsMenu_, PHRASE("Window", "&Preferences…"), [this] { showPreferences(); },
        Qt::CTRL | Qt::Key_Comma);
    menuBar()->addMenu(settingsMenu_);
}

void MainWindow::buildHelpMenu() {
    QMenu* menu = makeMenu(PHRASE("Window", "&Help"), this);
    addCommand(menu, PHRASE("Window", "&How to Play"), [this] { showHelp(); }, Qt::Key_F1);
    addCommand(menu, PHRASE("Window", "&About Petka"), [this] { showDialog(new AboutDialog(this)); });
    menuBar()->addMenu(menu);
}

void MainWindow::showHelp() {
    if (GameForm* form = currentForm())
        form->showHelp();
    else if (const CupPage* cup = cupPage())
        cup->showHelp();
    else if (workshop::WorkshopPage* page = workshopPage())
        page->showHelp();
    else
        showCard(makeHomeHelpCard(
            home_->desk(), [this] { offerExport(startMoving()); }, [this] { startImport(offerImport); }));
}

void MainWindow::showAids() {
    if (GameForm* form = currentForm())
        form->showAids();
    else if (CupPage* cup = cupPage())
        cup->showAids();
    else
        showCard(makeAidsCard(home_->desk().theme, {player()}));
}

void MainWindow::showPreferences() {
    const PreferencesDialog::Languages languages{
        language_.current(), [this](const QString& code) { language_.choose(reader(), code); }};
    showDialog(new PreferencesDialog({reader(), services_.sound}, languages, currentGame(), this));
}

void MainWindow::showDialog(QDialog* dialog) const {
    if (GameForm* form = activeForm())
        form->pause();
    zoomDialog(*dialog, *this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

// With no Latin keyboard layout Qt's shortcuts never fire, so they are matched here by key position. Alt with
// a letter also fails in another language's layout, so F10 opens the menus as well.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const std::optional<QKeyCombination> pressed = shortcutByPosition(*event);
    if (pressed == QKeyCombination(Qt::Key_F10)) {
        menus_->open();
    } else if (QAction* action = pressed ? actionWithShortcut(menuBar()->actions(), *pressed) : nullptr) {
        if (action->autoRepeat() || !event->isAutoRepeat())
            action->trigger();
    } else if (const QMimeData* pasted =
                   event->matches(QKeySequence::Paste) || pressed == (Qt::CTRL | Qt::Key_V)
                       ? QGuiApplication::clipboard()->mimeData()
                       : nullptr) {
        // During play Ctrl+V is more likely a slip of the fingers.
        if (!event->isAutoRepeat() && cupPage() == nullptr &&
            (activeForm() == nullptr || !activeForm()->inPlay()))
            openFromPlayer(*pasted);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::fitMenus() {
    const QFont font = menuFont(*this);
    menus_->setFont(font);
    for (QMenu* menu : findChildren<QMenu*>())
        menu->setFont(font);
    if (auto* notices = findChild<NoticeBar*>())
        notices->setTextFont(font);
}

} // namespace petka
