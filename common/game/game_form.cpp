#include "common/game/game_form.h"

#include "common/game/screens/aid_cards.h"
#include "common/input/gamepads.h"
#include "common/paint/playfield.h"
#include "common/storage/settings.h"
#include "common/widgets/stamp_view.h"
#include "common/widgets/tile.h"

namespace petka {

GameForm::GameForm(const GameInfo& info, Services services)
    : info_(info), services_(std::move(services)), keys_(info.id, info.controls, profile()),
      body_(new QWidget(this)),
      cards_(new CardStack(info.theme, [this] { return inPlay() && !status().over(); }, this)) {
    setObjectName(info.id);
    body_->setStyleSheet(styleSheetFor(info.theme));
    QPalette colours = palette();
    colours.setColor(QPalette::Window, info.theme.backdrop);
    setPalette(colours);
    setAutoFillBackground(true);
    connect(cards_, &CardStack::changed, this, [this] {
        if (!cards_->empty())
            takeFocus();
        screen_->setEnabled(cards_->empty());
        takeFocus();
        followMusic();
    });
    connect(&Gamepads::all(), &Gamepads::pulledOut, this, &GameForm::pause);

    connect(&profile().shared(), &Profile::changed, this, &GameForm::followMotionSetting);

    QMenu* game = addMenu(PHRASE("Round", "&Round"));
    addCommand(game, PHRASE("Round", "&New Game"), [this] { newRound(); }, Qt::CTRL | Qt::Key_N);
    addPauseCommand(game);
    addCommand(game, PHRASE("Round", "&Main Menu"), [this] { askToLeave([this] { showTitle(); }); });
}

// Opening a menu takes the focus and so pauses a running round. The item therefore does what it said when the
// menu opened, instead of toggling.
void GameForm::addPauseCommand(QMenu* menu) {
    QAction* item = menu->addAction(QString());
    connect(item, &QAction::triggered, this, [this, item] {
        if (item->data().toBool())
            cards_->close("pause");
        else
            pause();
    });
    connect(menu, &QMenu::aboutToShow, this, [this, item] {
        const bool paused = showsPause();
        item->setData(paused);
        // The key is shown but is no shortcut: it is bound by position, and can be changed.
        item->setText((paused ? PHRASE("Round", "&Resume") : PHRASE("Round", "&Pause"))() + '\t' +
                      keys_.labelOnKeyboard(KeyMap::kPause));
        item->setEnabled(paused || canPause());
    });
}

void GameForm::setLaunch(const Launch& launch) {
    launch_ = launch;
    played_ = info_.describeSetup(launch_.setup);
    const QString id = launch.mode();
    const auto mode = std::ranges::find(info_.modes, id, &ModeInfo::id);
    if (mode != info_.modes.end() && !launch.host->computerPlays())
        profile().set(settings::lastMode(info_.id), id);
    // The stages, and the modes, take turns among the game's tunes.
    tune_ = info_.tunes.value(info_.stageIndex(id).value_or(mode - info_.modes.begin()) %
                              std::max<qsizetype>(1, info_.tunes.size()));
    if (launch.setup.stage && !launch.setup.stage->music.empty())
        tune_ = QString::fromStdString(launch.setup.stage->music);
    else if (launch.setup.mode == kOwnStage && launch.setup.stage->key.empty())
        tune_ = info_.tunes.value(0);
    tension_ = {};
    helpPage_ = info_.moreHelp.modes.contains(id) ? HelpPage::More : HelpPage::Basics;
    if (launch.setup.stage && !info_.campaignHelp.empty())
        helpPage_ = HelpPage::Campaign;
    if (!played_.mode.help.empty())
        helpPage_ = HelpPage::Mode;
}

void GameForm::askToLeave(const std::function<void()>& leave) const {
    if (inPlay())
        launch_.host->askToLeave(leave);
    else
        leave();
}

QMenu* GameForm::addMenu(Text title) {
    menus_ << makeMenu(std::move(title), this);
    return menus_.last();
}

void GameForm::claimFullScreen() {
    claimsFullScreen_ = true;
    emit fullScreenClaimed();
}

void GameForm::pause() {
    if (!canPause())
        return;
    auto* card = new Card("pause", PHRASE("Round", "Paused"), Card::kNarrow);
    describeRound(*card);
    card->stackButtons(2);
    card->addButton(Symbol::Play, PHRASE("Round", "Resume"));
    launch_.host->addPauseButtons(*this, *card);
    card->addStayingButton(Symbol::Home, PHRASE("Round", "All Games"), [this] { emit homeRequested(); });
    if (window()->isFullScreen())
        card->addWidget(new FullScreenExit(info_.theme, card), Qt::AlignRight);
    cards_->open(card);
}

void GameForm::togglePause() {
    if (showsPause())
        cards_->close("pause");
    else
        pause();
}

void GameForm::explainOnce(const QString& modeId) {
    if (info_.moreHelp.modes.contains(modeId) && !profile().get(settings::moreHelpSeen(info_.id)))
        showHelp(HelpPage::More);
}

void GameForm::showHelp() {
    showHelp(HelpPage::Live);
}

void GameForm::showHelp(HelpPage page) {
    const HelpPage first = info_.campaignHelp.empty() ? HelpPage::Basics : HelpPage::Campaign;
    const HelpPage rules = showsPlay() ? helpPage_ : first;
    if (page == HelpPage::Live && !info_.demonstrate)
        page = rules;
    if (page == HelpPage::More)
        profile().set(settings::moreHelpSeen(info_.id), true);
    std::function<void()> play;
    if (screen_ == title_ && cards_->count() == (cards_->has("help") ? 1 : 0))
        play = [this] { title_->playFirst(); };
    cards_->open(makeHelpCard(*this, page, rules, [this](HelpPage other) { showHelp(other); }, play));
}

void GameForm::showAids() {
    std::vector<PlayerProfile> players;
    for (const QString& id : showsPlay() ? launch_.players : QStringList())
        if (const PlayerProfile player(profile().shared(), id); player.exists())
            players.push_back(player);
    cards_->open(makeAidsCard(info_.theme, players.empty() ? std::vector{profile()} : players));
}

QWidget* GameForm::makeStamp(int mark, bool aided) const {
    auto* stamp = new StampView(mark, aided, profile().get(settings::kReducedMotion));
    connect(stamp, &StampView::landed, this, [this] { sound().play({{Timbre::Sine, 170, 60, 130, 0.35}}); });
    return stamp;
}

void GameForm::playAt(const Effect& effect, Vec at, const QRectF& shown) const {
    constexpr double kPanAtEdge = 0.6; // a sound in one ear alone is unpleasant in headphones
    const bool centred = at == Vec{} || shown.isEmpty() || profile().get(settings::kMonoSound);
    const double side = centred ? 0 : 2 * (at.x.real() - shown.center().x()) / shown.width();
    sound().playVaried(effect, kPanAtEdge * std::clamp(side, -1.0, 1.0));
}

void GameForm::takeFocus() {
    if (isHidden() || launch_.host->replays())
        return;
    if (!cards_->empty())
        cards_->top()->takeFocus();
    else if (auto* front = qobject_cast<FrontScreen*>(screen_))
        front->takeFocus();
    else
        body_->setFocus();
}

void GameForm::keyPressEvent(QKeyEvent* event) {
    const Control* control = keys_.controlFor(*event);
    // Outside play, a pad's pause button navigates the menus.
    const bool forMenus = padKeyOf(*event) && !canPause() && !showsPause();
    const bool pauseKey = control != nullptr && control->id == KeyMap::kPause && !forMenus;
    if (!pauseKey && (event->key() != Qt::Key_Escape || !cards_->empty()))
        event->ignore();
    else if (event->isAutoRepeat())
        event->accept();
    else if (pauseKey)
        togglePause();
    else
        escape();
}

void GameForm::followMotionSetting() {
    for (Playfield* playfield : findChildren<Playfield*>())
        playfield->setReducedMotion(profile().get(settings::kReducedMotion));
}

void GameForm::showEvent(QShowEvent* /*event*/) {
    followMotionSetting();
    fitScreen();
    followMusic();
}

void GameForm::hideEvent(QHideEvent* /*event*/) {
    sound().setMusic(this, {.presence = Music::Presence::Silent});
}

void GameForm::setTension(Tension tension) {
    tension_ = tension;
    followMusic();
}

void GameForm::followMusic() {
    const bool shown = isVisible() && !window()->isMinimized() && showsPlay() && !launch_.setup.mode.empty();
    Music wanted = shown ? Music{.tune = tension_.boss ? kBossTune : tune_,
                                 .danger = tension_.danger,
                                 .excitement = tension_.excitement}
                         : Music();
    if (shown && status().over())
        wanted = {wanted.tune, 0, Music::Presence::Ducked};
    else if (!shown || !(inPlay() || launch_.host->replays()) || !cards_->empty())
        wanted.presence = Music::Presence::Silent;
    sound().setMusic(this, wanted);
}

bool GameForm::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == kTextScaleChange)
        fitScreen();
    return QWidget::event(event);
}

void GameForm::fitScreen() {
    if (!isVisible())
        return;
    if (showsPlay())
        applyZoom(*body_, zoomFor(size()));
    screen_->resize(size());
}

} // namespace petka
