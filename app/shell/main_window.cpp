#include "app/shell/main_window.h"

#include "app/shell/about_dialog.h"
#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "app/shell/notice_bar.h"
#include "app/shell/preferences_dialog.h"
#include "app/shell/records_dialog.h"
#include "app/shell/storage_notices.h"
#include "common/input/input_filter.h"
#include "common/storage/settings.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMimeData>
#include <QScopedValueRollback>

namespace petka {
namespace {

QIcon windowIcon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawLogo(painter, picture.rect());
    painter.end();
    return picture;
}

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

} // namespace

MainWindow::MainWindow(Services services, Language& language)
    : services_(services), language_(language), pages_(new QStackedWidget(this)),
      home_(new HomePage(services.profile)) {
    new InputFilter(this);
    setWindowIcon(petka::windowIcon());
    setMinimumSize(kSmallest);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    setCentralWidget(pages_);
    pages_->addWidget(home_);
    connect(home_, &HomePage::gameChosen, this, [this](const GameInfo& game) { openGame(game); });
    connect(home_, &HomePage::languageChosen, this, &MainWindow::chooseLanguage);
    connect(&services.profile, &Profile::saveFailed, this, [this] {
        const QString folder = services_.profile.folder().path();
        warn(closing_ ? failedLastSaveNotice(folder) : failedSaveNotice(folder));
    });
    connect(&services.profile, &Profile::changed, this, &MainWindow::reportDamage);
    connect(&services.profile, &Profile::changed, home_, qOverload<>(&QWidget::update));
    reportDamage();
    buildGamesMenu();
    buildSettingsMenu();
    buildHelpMenu();
    whenTranslated(this, [this] {
        refreshTitle();
        home_->markLanguage(language_.current());
    });
    goHome();
}

// Hiding a form pauses its round, which has to happen before the form is partly destroyed.
MainWindow::~MainWindow() {
    hide();
}

void MainWindow::buildGamesMenu() {
    QMenu* menu = makeMenu(PHRASE("Window", "&Games"), this);
    addCommand(menu, PHRASE("Window", "&All Games"), [this] { goHome(); }, Qt::CTRL | Qt::Key_0);
    menu->addSeparator();
    for (const GameInfo& game : catalog())
        addCommand(menu, game.title, [this, &game] { openGame(game); }, shortcutOf(game));
    menu->addSeparator();
    addCommand(
        menu, PHRASE("Window", "&Records"),
        [this] { showDialog(new RecordsDialog(services_.profile, currentGame(), this)); },
        Qt::CTRL | Qt::Key_R);
    addCommand(menu, PHRASE("Window", "&Quit"), [this] { close(); }, Qt::CTRL | Qt::Key_Q);
    menuBar()->addMenu(menu);
}

void MainWindow::buildSettingsMenu() {
    settingsMenu_ = makeMenu(PHRASE("Window", "&Settings"), this);
    QMenu* languages = makeMenu(PHRASE("Window", "&Language"), settingsMenu_);
    auto* group = new QActionGroup(languages);
    for (const QString& code : Language::codes()) {
        QAction* action =
            addCommand(languages, verbatim(Language::nameOf(code)), [this, code] { chooseLanguage(code); });
        action->setCheckable(true);
        group->addAction(action);
        whenTranslated(action, [this, action, code] { action->setChecked(language_.current() == code); });
    }
    settingsMenu_->addMenu(languages);
    fullScreenAction_ = addCommand(
        settingsMenu_, PHRASE("Window", "&Full Screen"), [this] { toggleFullScreen(); }, Qt::Key_F11);
    fullScreenAction_->setCheckable(true);
    Profile& profile = services_.profile;
    QAction* mute = addCommand(
        settingsMenu_, PHRASE("Window", "&Mute"),
        [&profile] { profile.set(settings::kMuted, !profile.get(settings::kMuted)); }, Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    connect(settingsMenu_, &QMenu::aboutToShow, this,
            [&profile, mute] { mute->setChecked(profile.get(settings::kMuted)); });
    settingsMenu_->addSeparator();
    addCommand(
        settingsMenu_, PHRASE("Window", "&Preferences…"), [this] { showPreferences(); },
        Qt::CTRL | Qt::Key_Comma);
    menuBar()->addMenu(settingsMenu_);
}

void MainWindow::buildHelpMenu() {
    QMenu* menu = makeMenu(PHRASE("Window", "&Help"), this);
    helpAction_ =
        addCommand(menu, PHRASE("Window", "&How to Play"), [this] { currentForm()->showHelp(); }, Qt::Key_F1);
    addCommand(menu, PHRASE("Window", "&About Petka"), [this] { showDialog(new AboutDialog(this)); });
    menuBar()->addMenu(menu);
}

void MainWindow::present(std::optional<bool> fullScreen) {
    state_.restore(kDefaultSize);
    fullScreenOverride_ = fullScreen;
    applyFullScreen();
    show();
}

GameForm* MainWindow::currentForm() const {
    return qobject_cast<GameForm*>(pages_->currentWidget());
}

const GameInfo* MainWindow::currentGame() const {
    return currentForm() ? &currentForm()->info() : nullptr;
}

GameForm& MainWindow::openGame(const GameInfo& game, const std::optional<Launch>& launch) {
    auto* form = pages_->findChild<GameForm*>(game.id, Qt::FindDirectChildrenOnly);
    const bool firstUse = form == nullptr;
    if (firstUse) {
        form = game.createForm(game, services_);
        pages_->addWidget(form);
        connect(form, &GameForm::homeRequested, this, &MainWindow::goHome);
        connect(form, &GameForm::noticeRaised, this, &MainWindow::warn);
        connect(form, &GameForm::fullScreenClaimed, this, &MainWindow::applyFullScreen);
    }
    showPage(form);
    if (launch)
        form->start(*launch);
    else if (firstUse)
        form->welcome();
    if (!launch && !form->inPlay() && !services_.profile.get(settings::helpSeen(game.id))) {
        services_.profile.set(settings::helpSeen(game.id), true);
        form->showHelp();
    }
    form->takeFocus();
    return *form;
}

void MainWindow::openFile(const QString& path) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    openGame(gameForFiles()).receive(file);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasText());
}

// Always a copy: on a move, the place that the file or text came from would delete it.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openGame(gameForFiles()).receive(*event->mimeData());
}

void MainWindow::goHome() {
    const GameInfo* left = currentGame();
    showPage(home_);
    home_->focusTile(left);
}

void MainWindow::showPage(QWidget* page) {
    if (const GameForm* left = currentForm())
        for (QMenu* menu : left->menus())
            menuBar()->removeAction(menu->menuAction());
    pages_->setCurrentWidget(page);
    if (const GameForm* form = currentForm())
        for (QMenu* menu : form->menus())
            menuBar()->insertMenu(settingsMenu_->menuAction(), menu);
    helpAction_->setEnabled(page != home_);
    applyFullScreen();
    refreshTitle();
}

void MainWindow::refreshTitle() {
    const GameForm* form = currentForm();
    setWindowTitle(form ? form->info().title() + " — " + tr("Petka") : tr("Petka"));
}

void MainWindow::chooseLanguage(const QString& code) {
    language_.choose(code);
    services_.profile.set(settings::kLanguage, code);
}

FlagSetting MainWindow::fullScreenSetting() const {
    const GameForm* form = currentForm();
    return form != nullptr && form->claimsFullScreen() ? settings::ownFullScreen(form->info().id)
                                                       : settings::kFullScreen;
}

void MainWindow::toggleFullScreen() {
    fullScreenOverride_.reset();
    services_.profile.set(fullScreenSetting(), !isFullScreen());
    applyFullScreen();
}

void MainWindow::applyFullScreen() {
    state_.setFullScreen(fullScreenOverride_.value_or(services_.profile.get(fullScreenSetting())));
}

void MainWindow::warn(Text words) {
    auto* bar = findChild<NoticeBar*>();
    if (bar == nullptr)
        addToolBar(bar = new NoticeBar);
    bar->add(std::move(words));
}

void MainWindow::reportDamage() {
    if (const std::optional<ProfileDamage> damage = services_.profile.takeDamage())
        warn(damageNotice(*damage));
}

void MainWindow::showPreferences() {
    const PreferencesDialog::Languages languages{language_.current(),
                                                 [this](const QString& code) { chooseLanguage(code); }};
    showDialog(new PreferencesDialog(services_, languages, currentGame(), this));
}

void MainWindow::showDialog(QDialog* dialog) const {
    if (GameForm* form = currentForm())
        form->pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

// With no Latin layout Qt's shortcuts never fire, and the key ends up here. Alt and a letter fails likewise
// when the layout is not the language's, so F10 opens the menus as well.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const std::optional<QKeyCombination> pressed = shortcutByPlace(*event);
    if (pressed == QKeyCombination(Qt::Key_F10)) {
        menuBar()->setActiveAction(menuBar()->actions().first());
    } else if (QAction* action = pressed ? actionWithShortcut(menuBar()->actions(), *pressed) : nullptr) {
        if (action->autoRepeat() || !event->isAutoRepeat())
            action->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange)
        fullScreenAction_->setChecked(isFullScreen());
    QMainWindow::changeEvent(event);
}

bool MainWindow::saveProgress() {
    for (GameForm* form : pages_->findChildren<GameForm*>()) {
        form->pause();
        form->keepProgress();
    }
    return services_.profile.flush();
}

void MainWindow::prepareToEnd() {
    state_.save();
    saveProgress();
}

void MainWindow::quit() {
    prepareToEnd();
    QCoreApplication::exit();
}

// If the player's progress cannot be saved and this is the first that they hear of it, the window stays open
// once, to say so. The window's own size is not worth that.
void MainWindow::closeEvent(QCloseEvent* event) {
    const bool warned = services_.profile.saves().failing();
    const QScopedValueRollback closing(closing_, true);
    if (!saveProgress() && !warned) {
        event->ignore();
        return;
    }
    state_.save();
    QMainWindow::closeEvent(event);
}

} // namespace petka
