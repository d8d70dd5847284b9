#include "app/shell/main_window.h"

#include "app/shell/appearance.h"
#include "app/shell/book/record_book.h"
#include "app/shell/catalog.h"
#include "app/shell/cup/cup_page.h"
#include "app/shell/home/logo.h"
#include "app/shell/moving_cards.h"
#include "app/shell/opening.h"
#include "app/shell/pad_menus.h"
#include "app/shell/rivals/challenge_page.h"
#include "app/shell/rivals/replay_viewer.h"
#include "app/shell/workshop/sharing.h"
#include "app/shell/workshop/workshop_page.h"
#include "common/input/gamepads.h"
#include "common/input/input_filter.h"
#include "common/storage/players.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"

#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QWindow>

namespace petka {
namespace {

void explainOnce(GameForm& form) {
    const FlagSetting seen = settings::helpSeen(form.info().id);
    if (form.profile().get(seen))
        return;
    form.profile().set(seen, true);
    form.showHelp();
}

QIcon windowIcon() {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawLogo(painter, picture.rect());
    painter.end();
    return picture;
}

} // namespace

MainWindow::MainWindow(Services services, Language& language, const QString& launchLanguage)
    : services_(std::move(services)), language_(language, launchLanguage, player()),
      pages_(new QStackedWidget(this)),
      home_(new HomePage(
          catalog(), services_,
          [this](const GameInfo& game) { return formOf(game) != nullptr && formOf(game)->awaitsPlayer(); },
          [this] { return cupStore_.anyWaits(); })) {
    // The window is built in the language just chosen, so the pending LanguageChange is not needed.
    QCoreApplication::removePostedEvents(this, QEvent::LanguageChange);
    services_.replays = {[this](const ReplaySource& source) { watch(source); },
                         [this](const ReplaySource& source) { race(source); }};
    new InputFilter(this);
    connect(&Gamepads::all(), &Gamepads::unclaimed, this, pressInMenus);
    connect(&Gamepads::all(), &Gamepads::unmappedPadPressed, this,
            [this](const Text& words) { warn(words); });
    Gamepads::all().setMappingsFolder(shared().folder());
    setWindowIcon(petka::windowIcon());
    fitToScreen();
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    setMenuBar(menus_);
    setCentralWidget(pages_);
    pages_->addWidget(home_);
    connectHome();
    connectStorage();
    connect(&shared(), &Profile::changed, this, &MainWindow::followTextSize);
    followTextSize();
    buildGamesMenu();
    buildSettingsMenu();
    buildHelpMenu();
    whenTranslated(this, [this] {
        refreshTitle();
        home_->markLanguage(language_.current());
    });
    goHome();
}

// Hiding a form pauses its round, which has to happen before the form is partly destroyed. A cup's
// page must not outlive its store.
MainWindow::~MainWindow() {
    hide();
    qDeleteAll(findChildren<CupPage*>());
    qDeleteAll(findChildren<ReplayViewer*>());
    qDeleteAll(findChildren<workshop::WorkshopPage*>());
}

void MainWindow::connectHome() {
    connect(home_, &HomePage::gameChosen, this, [this](const GameInfo& game) { openGame(game); });
    connect(home_, &HomePage::continueChosen, this, [this](const GameInfo& game) {
        GameForm& form = formFor(game);
        form.continuePlay();
        form.takeFocus();
    });
    connect(home_, &HomePage::cupChosen, this, &MainWindow::openCup);
    connect(home_, &HomePage::challengeChosen, this, [this] { openChallenge(); });
    connect(home_, &HomePage::workshopChosen, this, [this](const QString& stage) { openWorkshop(stage); });
    connect(home_, &HomePage::replaysRequested, this, &MainWindow::openReplays);
    connect(home_, &HomePage::helpRequested, this, &MainWindow::showHelp);
    connect(home_, &HomePage::dailyChosen, this, [this](const GameInfo& game) {
        GameForm& form = openGame(game, Launch{.setup = game.setupOf(game.daily.value_or(DailyInfo{}).mode),
                                               .origin = Launch::Origin::Again});
        explainOnce(form);
    });
    connect(home_, &HomePage::playerChosen, this, &MainWindow::switchTo);
    connect(home_, &HomePage::languageChosen, this,
            [this](const QString& code) { language_.choose(player(), code); });
    connect(home_, &HomePage::bookRequested, this, &MainWindow::openBook);
    connect(home_, &HomePage::aboutToRestore, this, &MainWindow::prepareToRestore);
}

void MainWindow::switchTo(const PlayerProfile& player) {
    if (pages_->currentWidget() != home_)
        goHome();
    services_.profile = player;
    players::remember(player);
    followReader();
    home_->refresh();
}

void MainWindow::offerPlayersIn(GameForm& form) {
    const auto switchInPlace = [this, &game = form.info()](const PlayerProfile& chosen) {
        switchTo(chosen);
        openGame(game);
    };
    const PlayerCardContext atHome = home_->desk();
    offerPlayers({form.cards(), form.info().theme, player(), switchInPlace, atHome.prepareToRestore,
                  atHome.chooseLanguage});
}

void MainWindow::followTextSize() {
    if (const double scale = reader().get(settings::kTextPercent) / 100.0; scale != textScale()) {
        setTextScale(scale);
        fitMenus();
    }
}

const PlayerProfile& MainWindow::reader() const {
    return cupPage() != nullptr ? cupPage()->reader() : player();
}

void MainWindow::followReader() {
    language_.follow(reader());
    followTextSize();
}

void MainWindow::fitToScreen() {
    setMinimumSize(sizeForSystemFont(kSmallest, *this));
}

void MainWindow::present(std::optional<bool> fullScreen, bool atHome) {
    // At the first start the window takes most of the screen, but is no wider than the games can use.
    const QSize most = screen()->availableSize() * 0.85;
    state_.restore(most.boundedTo({16 * most.height() / 9, most.height()})
                       .expandedTo(sizeForSystemFont(kDefaultSize, *this)));
    fullScreenOverride_ = fullScreen;
    applyFullScreen();
    // The home page's posters are started first, while another thread is still listing the fonts.
    if (atHome && windowState() == Qt::WindowNoState)
        home_->prepare(size() - QSize(0, MenuBar::heightFor(menuFont(*this))));
    create();
    connect(windowHandle(), &QWindow::screenChanged, this, &MainWindow::fitToScreen);
    for (const QScreen* each : QGuiApplication::screens())
        connect(each, &QScreen::availableGeometryChanged, this, &MainWindow::fitToScreen);
    fitMenus(); // Before `show`, or the home page would be laid out and its posters drawn twice.
    show();
}

GameForm* MainWindow::currentForm() const {
    return qobject_cast<GameForm*>(pages_->currentWidget());
}

const GameInfo* MainWindow::currentGame() const {
    return currentForm() ? &currentForm()->info() : nullptr;
}

GameForm* MainWindow::formOf(const GameInfo& game) const {
    for (GameForm* form : pages_->findChildren<GameForm*>(game.id, Qt::FindDirectChildrenOnly))
        if (form->profile() == player())
            return form;
    return nullptr;
}

GameForm& MainWindow::makeForm(const GameInfo& game) {
    GameForm* form = game.createForm(game, services_);
    pages_->addWidget(form);
    connect(form, &GameForm::homeRequested, this, &MainWindow::goHome);
    connect(form, &GameForm::bookRequested, this, &MainWindow::openBook);
    connect(form, &GameForm::challengeRequested, this, &MainWindow::openChallenge);
    connect(form, &GameForm::shelfRequested, this, [this, form](const QString& stage) {
        form->showTitle();
        openWorkshop(stage);
    });
    connect(form, &GameForm::playersRequested, this, [this, form] { offerPlayersIn(*form); });
    connect(form, &GameForm::openRequested, this, &MainWindow::openFromPlayer);
    connect(form, &GameForm::noticeRaised, this, [this](const Text& words) { warn(words); });
    connect(form, &GameForm::fullScreenClaimed, this, &MainWindow::applyFullScreen);
    fitMenus();
    return *form;
}

GameForm& MainWindow::formFor(const GameInfo& game) {
    if (formOf(game) == nullptr)
        makeForm(game).showTitle();
    showPage(formOf(game));
    return *formOf(game);
}

GameForm& MainWindow::openGame(const GameInfo& game, const std::optional<Launch>& launch) {
    // A round that starts at once needs no title screen, which would take time to make.
    if (launch && launch->origin != Launch::Origin::Menu && formOf(game) == nullptr)
        makeForm(game);
    GameForm& form = formFor(game);
    if (launch)
        form.start(*launch);
    else if (!form.inPlay() && !form.cards().has("result"))
        explainOnce(form);
    form.takeFocus();
    return form;
}

void MainWindow::open(const QMimeData& content, const Launch& launch) {
    if (holdsExport(content)) {
        startImport(importOf(content));
        return;
    }
    if (const QString path = content.urls().value(0).toLocalFile(); isReplayFile(path)) {
        watch(replayAt(path, true));
        return;
    }
    const std::optional<std::string> text = stageTextIn(content);
    if (text)
        openPack(*text, launch);
    else if (workshopPage() == nullptr || mayHoldLevels(content))
        gameForFiles().openLevels(openGame(gameForFiles()), content);
    else
        workshop::tell(
            workshopPage()->cards(), PHRASE("Stages", "The stage cannot be opened"),
            PHRASE("Workshop", "There is no stage here. Copy the whole message or file, and try again."));
}

void MainWindow::openFile(const QString& path, const Launch& launch) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    open(file, launch);
}

void MainWindow::showCard(Card* card) {
    if (const CupPage* cup = cupPage()) {
        cup->cards().open(card);
        return;
    }
    if (const workshop::WorkshopPage* page = workshopPage()) {
        page->cards().open(card);
        return;
    }
    if (currentForm() == nullptr)
        goHome();
    (currentForm() != nullptr ? currentForm()->cards() : home_->cards()).open(card);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasText());
}

// The drop is always a copy. After a move, the program that the file or text came from would delete it.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFromPlayer(*event->mimeData());
}

void MainWindow::goHome() {
    const GameInfo* left = currentGame();
    showPage(home_);
    home_->focusTile(left);
}

void MainWindow::openBook() {
    if (qobject_cast<RecordBook*>(pages_->currentWidget()) != nullptr)
        return;
    auto* book = new RecordBook(catalog(), services_, currentGame());
    pages_->addWidget(book);
    connect(book, &FrontScreen::backRequested, this, [this, game = currentGame()] {
        if (game != nullptr)
            openGame(*game);
        else
            goHome();
    });
    showPage(book);
    book->takeFocus();
}

CupPage* MainWindow::cupPage() const {
    return qobject_cast<CupPage*>(pages_->currentWidget());
}

CupPage& MainWindow::showCupPage() {
    auto* page = new CupPage(catalog(), services_, cupStore_);
    pages_->addWidget(page);
    connect(page, &CupPage::homeRequested, this, &MainWindow::goHome);
    connect(page, &CupPage::readerChanged, this, &MainWindow::followReader);
    showPage(page);
    return *page;
}

void MainWindow::openCup() {
    if (cupPage() == nullptr)
        showCupPage().showEntry();
}

void MainWindow::watchCup(Seed seed) {
    showCupPage().watch(seed);
}

void MainWindow::showPage(QWidget* page) {
    for (int index = 0; index < pages_->count() && qobject_cast<ReplayViewer*>(page) == nullptr; ++index)
        if (QWidget* each = pages_->widget(index);
            each != page && each != home_ && qobject_cast<GameForm*>(each) == nullptr)
            each->deleteLater();
    if (const GameForm* left = currentForm())
        for (QMenu* menu : left->menus())
            menuBar()->removeAction(menu->menuAction());
    CupPage* cup = cupPage();
    pages_->setCurrentWidget(page);
    if (cup != nullptr) {
        cup->disconnect(this);
        cup->deleteLater();
        followReader();
    }
    if (const GameForm* form = currentForm())
        for (QMenu* menu : form->menus())
            menuBar()->insertMenu(settingsMenu_->menuAction(), menu);
    applyFullScreen();
    refreshTitle();
}

void MainWindow::refreshTitle() {
    Text title;
    if (const GameForm* form = currentForm())
        title = form->info().title;
    else if (cupPage() != nullptr)
        title = PHRASE("Cup", "Family Cup");
    else if (workshopPage() != nullptr)
        title = PHRASE("Workshop", "Workshop");
    else if (qobject_cast<ChallengePage*>(pages_->currentWidget()) != nullptr)
        title = PHRASE("Challenge", "Daily Challenge");
    else if (qobject_cast<ReplayViewer*>(pages_->currentWidget()) != nullptr)
        title = PHRASE("Replays", "Replays");
    setWindowTitle(title ? title() + " — " + tr("Petka") : tr("Petka"));
}

bool MainWindow::gameClaimsFullScreen() const {
    return currentForm() != nullptr && currentForm()->claimsFullScreen();
}

void MainWindow::toggleFullScreen() {
    fullScreenOverride_.reset();
    if (gameClaimsFullScreen())
        player().set(settings::ownFullScreen(currentGame()->id), !isFullScreen());
    else
        shared().set(settings::kFullScreen, !isFullScreen());
    applyFullScreen();
}

void MainWindow::applyFullScreen() {
    const bool saved = gameClaimsFullScreen() ? player().get(settings::ownFullScreen(currentGame()->id))
                                              : shared().get(settings::kFullScreen);
    state_.setFullScreen(fullScreenOverride_.value_or(saved));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        fullScreenAction_->setChecked(isFullScreen());
        menus_->setCollapsed(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitMenus();
}

} // namespace petka
