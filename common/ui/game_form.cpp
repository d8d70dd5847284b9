#include "common/ui/game_form.h"

#include "common/ui/settings.h"
#include "common/ui/stage.h"

namespace petka {

GameForm::GameForm(const GameInfo& info, Services services)
    : info_(info), services_(services), keys_(info.id, info.controls, services.profile),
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
        body_->setEnabled(cards_->empty());
        takeFocus();
    });

    connect(&profile(), &Profile::changed, this, &GameForm::followMotionSetting);

    QMenu* game = addMenu([] { return tr("&Round"); });
    addCommand(game, [] { return tr("&New Game"); }, [this] { newRound(); }, Qt::CTRL | Qt::Key_N);
    addPauseCommand(game);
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
        const bool paused = !cards_->empty() && cards_->top()->name() == "pause";
        item->setData(paused);
        // The key is shown but is no shortcut: it is bound by position, and can be changed.
        item->setText((paused ? tr("&Resume") : tr("&Pause")) + '\t' + keys_.label(KeyMap::kPause));
        item->setEnabled(paused || (inPlay() && cards_->empty()));
    });
}

void GameForm::setLaunch(const Launch& launch) {
    rankAbandonedRound();
    launch_ = launch;
}

void GameForm::rankAbandonedRound() {
    if (const std::optional<Record> result = inPlay() && !launch_.watch ? record() : std::nullopt;
        result && result->score > 0)
        info_.records(*info_.mode(launch_.mode)).add(profile(), *result);
}

QMenu* GameForm::addMenu(Text title) {
    menus_ << makeMenu(std::move(title), this);
    return menus_.last();
}

void GameForm::addCancel(Card& card) {
    const auto cancel = [this, name = card.name()] {
        if (inPlay() || cards_->has("result") || cards_->has("menu"))
            cards_->close(name);
        else
            emit homeRequested();
    };
    card.addStayingButton([] { return tr("Cancel"); }, cancel);
    card.setEscape(cancel);
}

void GameForm::claimFullScreen() {
    claimsFullScreen_ = true;
    emit fullScreenClaimed();
}

void GameForm::pause() {
    if (!inPlay() || !cards_->empty())
        return;
    auto* card = new Card("pause", [] { return tr("Paused"); }, 320);
    card->stackButtons();
    card->addButton([] { return tr("Resume"); });
    card->addStayingButton([] { return tr("New Game"); }, [this] { newRound(); });
    card->addStayingButton([] { return tr("How to Play"); }, [this] { showHelp(); });
    card->addStayingButton([] { return tr("All Games"); }, [this] { emit homeRequested(); });
    cards_->open(card);
}

void GameForm::togglePause() {
    if (cards_->empty())
        pause();
    else if (cards_->top()->name() == "pause")
        cards_->close("pause");
}

HelpPage GameForm::helpPage() const {
    return info_.moreHelp.modes.contains(launch_.mode) ? HelpPage::More : HelpPage::Basics;
}

void GameForm::showHelp() {
    showHelp(helpPage());
}

void GameForm::showHelp(HelpPage page) {
    if (page == HelpPage::More)
        profile().set(settings::moreHelpSeen(info_.id), true);
    cards_->open(makeHelpCard(info_, keys_, page, [this](HelpPage other) { showHelp(other); }));
}

void GameForm::takeFocus() {
    if (isHidden())
        return;
    if (cards_->empty())
        body_->setFocus();
    else
        cards_->top()->takeFocus();
}

void GameForm::keyPressEvent(QKeyEvent* event) {
    const Control* control = keys_.controlFor(*event);
    const bool pauseKey = control != nullptr && control->id == KeyMap::kPause;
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
    for (Stage* stage : findChildren<Stage*>())
        stage->setCalm(profile().get(settings::kReducedMotion));
}

void GameForm::showEvent(QShowEvent* /*event*/) {
    followMotionSetting();
}

void GameForm::resizeEvent(QResizeEvent* /*event*/) {
    body_->resize(size());
    cards_->resize(size());
}

} // namespace petka
