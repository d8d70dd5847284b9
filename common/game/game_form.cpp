#include "common/game/game_form.h"

#include "common/game/cards/continue_card.h"
#include "common/game/cards/ready_card.h"
#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "common/game/round_runner.h"
#include "common/input/gamepads.h"
#include "common/paint/playfield.h"
#include "common/storage/settings.h"
#include "common/widgets/stamp_view.h"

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
    addCommand(game, PHRASE("Round", "&New Game"), [this] { askForNewRound(); }, Qt::CTRL | Qt::Key_N);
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

void GameForm::attach(RoundRunner& runner, QWidget* above, QWidget* below) {
    runner_ = &runner;
    setSpokenName(&runner.playfield(), info_.title);
    auto* layout = new QVBoxLayout(body_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{above, &runner.playfield(), below})
        if (part != nullptr)
            layout->addWidget(part);

    connect(cards_, &CardStack::changed, &runner, [this] {
        if (cards_->empty())
            runner_->resume();
        else
            runner_->pause();
    });
    connect(&runner, &RoundRunner::framed, this, &GameForm::followMusic);
    connect(&Gamepads::all(), &Gamepads::changed, &runner.playfield(), &Playfield::forgetArt);
    connect(&runner, &RoundRunner::paused, this, [this] {
        if (cards_->empty())
            pause();
    });
    connect(&runner, &RoundRunner::ended, this, [this] {
        if (stageInPlay())
            cards_->open(makeStageResultCard(*this, runner_->verdict(), pointsAndTime(status())));
        else
            showResult();
    });
    connect(&runner, &RoundRunner::begun, this, [this] {
        rememberMode(launch());
        showPlay();
        cards_->closeAll();
    });
    connect(&runner.store(), &RoundStore::setAside, this,
            [this](BadSavedRound::Fault fault, const QString& keptAs) {
                emit noticeRaised(badRoundNotice(fault, keptAs));
            });

    QMenu* menu = menus_.first();
    offerWhile(menu,
               addCommand(menu, PHRASE("Round", "&Unfinished Games…"), [this] { offerWaitingRounds(*this); }),
               [this] { return !runner_->waiting().empty(); });
}

void GameForm::askForNewRound() {
    if (const std::optional<int> stage = stageInPlay())
        showMap(stage);
    else
        newRound();
}

void GameForm::start(const Launch& launch) {
    runner_->start(launch);
}

void GameForm::newRound() {
    auto* card = new Card("start", info_.title, Card::kNarrow + 80);
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards_->open(card);
}

bool GameForm::inPlay() const {
    return runner_ != nullptr && runner_->inPlay();
}

Status GameForm::status() const {
    return runner_->status();
}

Launch GameForm::launch() const {
    return runner_->launch();
}

void GameForm::keepProgress() {
    if (inPlay() && launch().meeting)
        showTitle();
    runner_->save();
}

void GameForm::showResult() {
    Card* card = makeResultCard(*this, runner_->verdict(), PHRASE("Round", "The game is over"),
                                info_.mode(launch().mode)->title, pointsAndTime(status()));

    addPlayAgain(*this, *card);
    addWayOut(*this, *card);
    cards_->open(card);
}

void GameForm::rememberMode(const Launch& launch) const {
    if (!launch.autoplay && std::ranges::count(info_.modes, launch.mode, &ModeInfo::id) > 0)
        profile().set(settings::lastMode(info_.id), launch.mode);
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
    auto* card = new Card("pause", PHRASE("Round", "Paused"), 320);
    const std::optional<int> stage = stageInPlay();
    if (runner_ != nullptr) {
        card->addText(
            [this] {
                return info_.mode(launch().mode)->title() + '\n' +
                       info_.standing(*info_.mode(launch().mode), status());
            },
            "note");
        addGoals(*this, *card);
    }
    card->stackButtons();
    card->addButton(PHRASE("Round", "Resume"));
    if (stage && runner_ != nullptr)
        card->addStayingButton(PHRASE("Stages", "Again"), [this] { playAgain(); });
    else
        card->addStayingButton(PHRASE("Round", "New Game"), [this] { askForNewRound(); });
    card->addStayingButton(PHRASE("Round", "How to Play"), [this] { showHelp(); });
    card->addStayingButton(wayBack(), [this] { askToLeave([this] { leaveRound(); }); });
    card->addStayingButton(PHRASE("Round", "All Games"), [this] { emit homeRequested(); });
    cards_->open(card);
}

void GameForm::togglePause() {
    if (showsPause())
        cards_->close("pause");
    else
        pause();
}

HelpPage GameForm::helpPage() const {
    if (!info_.campaignHelp.empty() && (!showsPlay() || stageInPlay()))
        return HelpPage::Campaign;
    return showsPlay() && info_.moreHelp.modes.contains(launch().mode) ? HelpPage::More : HelpPage::Basics;
}

void GameForm::showHelp() {
    showHelp(helpPage());
}

void GameForm::showHelp(HelpPage page) {
    if (page == HelpPage::More)
        profile().set(settings::moreHelpSeen(info_.id), true);
    if (page == HelpPage::Campaign)
        profile().set(settings::campaignHelpSeen(info_.id), true);
    std::function<void()> play;
    if (screen_ == title_ && cards_->count() == (cards_->has("help") ? 1 : 0))
        play = [this] { title_->playFirst(); };
    cards_->open(makeHelpCard(info_, keys_, page, [this](HelpPage other) { showHelp(other); }, play));
}

QWidget* GameForm::makeStamp(int mark) const {
    auto* stamp = new StampView(mark, profile().get(settings::kReducedMotion));
    connect(stamp, &StampView::landed, this, [this] { sound().play({{Timbre::Sine, 170, 60, 130, 0.35}}); });
    return stamp;
}

void GameForm::takeFocus() {
    if (isHidden())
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
    // Outside play, a pad's pause button is for the menus again.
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

Music GameForm::music() const {
    const QString mode = launch().mode;
    const auto place = info_.stageOf(mode).value_or(std::ranges::find(info_.modes, mode, &ModeInfo::id) -
                                                    info_.modes.begin());
    return {info_.tunes.value(place % std::max<qsizetype>(1, info_.tunes.size()))};
}

void GameForm::followMusic() {
    const bool hasRound = runner_ != nullptr ? !launch().mode.isEmpty() : inPlay();
    const bool shown = isVisible() && !window()->isMinimized() && showsPlay() && hasRound;
    Music wanted = shown ? music() : Music();
    if (shown && status().over())
        wanted = {wanted.tune, 0, Music::Presence::Ducked};
    else if (!shown || !inPlay() || !cards_->empty())
        wanted.presence = Music::Presence::Silent;
    sound().setMusic(this, wanted);
}

void GameForm::resizeEvent(QResizeEvent* /*event*/) {
    fitScreen();
}

void GameForm::fitScreen() {
    if (!isVisible())
        return;
    if (showsPlay())
        applyZoom(*body_, zoomFor(size()));
    screen_->resize(size());
}

} // namespace petka
