#include "games/eat/view/eat_form.h"

#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "common/widgets/question_card.h"
#include "games/eat/view/sounds.h"

namespace petka::eat {

EatForm::EatForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_, buttonBar_, statusBar_);
    runner_.setRoundMaker(std::bind_front(&EatForm::makeRound, this));
    runner_.setInputCompleter([this](Input& input) { input.fieldShape = fieldShape(); });
    QMenu* menu = menus().first();
    offerWhile(menu,
               addCommand(
                   menu, [] { return tr("End Game") + "\tEsc"; }, [this] { endRound(); }),
               [this] { return inPlay() && round() != nullptr; });

    connect(&runner_, &RoundRunner::begun, this, &EatForm::beginPainting);
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        if (stage() != nullptr)
            stagePainter_.advance(seconds, *stage());
        else
            painter_.advance(seconds, *round());
        refresh();
    });
    whenTranslated(this, [this] { refresh(); });
}

QWidget* EatForm::buildButtonBar() {
    auto* bar = new QFrame;
    bar->setStyleSheet(
        ".QFrame { background: black; border-bottom: 1px solid #55586A; } QPushButton { padding: 3px 14px; }");
    bar->setMouseTracking(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 5, 14, 6);
    const auto add = [&](Text text, void (EatForm::*action)()) {
        auto* button = captioned(new QPushButton, std::move(text));
        button->setFocusPolicy(Qt::NoFocus); // its key is Enter or Esc
        button->setMouseTracking(true);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(PHRASE("Eat", "New Game"), &EatForm::newRound);
    endButton_ = add(PHRASE("Eat", "End Game"), &EatForm::askToEnd);
    row->addStretch();
    return bar;
}

// The pointer steers the ball, so it can overshoot onto the button, and a click there can be an accident.
void EatForm::askToEnd() {
    cards().open(makeQuestionCard(PHRASE("Eat", "End this round?"),
                                  PHRASE("Eat", "The food that you have eaten so far will be counted."),
                                  PHRASE("Eat", "End Game"), [this] { endRound(); }));
}

QWidget* EatForm::buildStatusBar() {
    auto* bar = new QFrame;
    bar->setStyleSheet(".QFrame { border-top: 1px solid #55586A; }");
    growth_ = new Meter("#2A2C3A", info().theme.accent, 1);
    growth_->setFixedWidth(140);
    setSpokenName(growth_, PHRASE("Eat", "Size"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 7, 14, 7);
    row->setSpacing(18);
    row->addWidget(food_);
    row->addWidget(time_);
    row->addStretch();
    row->addWidget(size_);
    row->addWidget(growth_);
    bar->setMouseTracking(true);
    for (QWidget* part : bar->findChildren<QWidget*>())
        part->setMouseTracking(true);
    return bar;
}

void EatForm::newRound() {
    auto* card = new Card("start", PHRASE("Eat", "New Game"), Card::kNarrow + 80);
    card->addText(PHRASE("Eat", "Select a difficulty level:"), "heading");
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

Vec EatForm::fieldShape() const {
    const QSize size = runner_.playfield().size();
    return size.isEmpty() ? kFieldUnits : Vec{size.width(), size.height()};
}

// The computer keeps the standard field, so that a seed plays the same here as in a simulation.
Game EatForm::makeRound(const Launch& launch) const {
    if (info().stageOf(launch.mode))
        return runner_.plainRound(launch);
    return Game{Round(modeNamed(kModes, launch.mode.toStdString()), launch.seed,
                      launch.fromCard ? Grip::Waiting : Grip::Free,
                      launch.autoplay ? kFieldUnits : fieldShape())};
}

void EatForm::beginPainting() {
    painter_ = {};
    stagePainter_ = {};
    buttonBar_->setVisible(round() != nullptr);
    statusBar_->setVisible(round() != nullptr);
    // In a mode, a larger cache would only keep sizes that are gone.
    runner_.playfield().setCachedScreens(round() != nullptr ? 1.75 : 3);
    runner_.playfield().forgetArt();
    refresh();
}

void EatForm::paint(Canvas& canvas) const {
    if (round() != nullptr)
        painter_.paint(canvas, *round());
    else
        stagePainter_.paint(canvas, *stage());
}

void EatForm::answer(const Event& event) {
    if (stage() != nullptr)
        stagePainter_.show(event, *stage());
    else
        painter_.show(event, *round());
    sound().play(soundOf(event));
    if (event.kind == Event::Kind::Eaten)
        runner_.rumble();
}

// In a mode, danger is a threat close by. In a stage it is the last life, or the last seconds.
Music EatForm::music() const {
    Music wanted = GameForm::music();
    if (round() != nullptr) {
        const PlayerBall& player = round()->player();
        const auto looms = [&](const Ball& ball) {
            return player.fears(ball) &&
                   within(ball.centre, player.centre, 2 * (ball.radius + player.radius));
        };
        wanted.danger = std::ranges::any_of(round()->balls(), looms) ? 1 : 0;
        return wanted;
    }
    wanted.danger = stage()->ball().lives == 1 || stage()->stepsLeft() <= 2 * kLowClockSteps ? 1 : 0;
    if (isGiant(stage()->plan().task.quarry))
        wanted.tune = kBossTune;
    return wanted;
}

Text EatForm::lossHeadline() const {
    return stage()->ball().lives == 0 ? PHRASE("Stages", "No lives left!") : PHRASE("Eat", "Time is up!");
}

void EatForm::refresh() {
    Playfield& playfield = runner_.playfield();
    Qt::CursorShape shape = Qt::CrossCursor;
    if (round() != nullptr) {
        refreshBars(*round());
        const bool carried = inPlay() && !launch().autoplay && round()->grip() == Grip::Pointer;
        shape = carried ? Qt::BlankCursor : Qt::ArrowCursor;
    }
    if (playfield.cursor().shape() != shape)
        playfield.setCursor(shape);
    playfield.setWorld(toRect(round() != nullptr ? round()->field() : kScreen));
    if (round() != nullptr)
        playfield.refreshChanges();
    else
        playfield.refreshAll();
}

void EatForm::refreshBars(const Round& round) {
    const int radius = std::min(round.player().radius, kWinRadiusUnits).whole();
    food_->setText(tr("Food Eaten: %1").arg(status().score));
    time_->setText(tr("Time Alive: %1").arg(minutesAndSeconds(status().steps / kStepsPerSecond)));
    const bool endless = round.mode().endless;
    size_->setText(endless ? tr("Stage %1").arg(round.stage())
                           : tr("Size: %1 / %2").arg(radius).arg(kWinRadiusUnits.whole()));
    growth_->setMaximum(endless ? kFoodPerStage : (kWinRadiusUnits - kStartRadiusUnits).whole());
    growth_->setValue(endless ? status().score % kFoodPerStage : radius - kStartRadiusUnits.whole());
    endButton_->setEnabled(inPlay());
}

// Esc also closes the pause card, so one press too many must not end the round.
void EatForm::escape() {
    if (runner_.phase() == RoundRunner::Phase::Countdown || stage() != nullptr)
        pause();
    else
        endRound();
}

void EatForm::endRound() {
    Input stop;
    stop.stop = true;
    runner_.step(stop);
}

void EatForm::showResult() {
    const Status result = status();
    const Text headline = [result] {
        if (result.outcome == Outcome::Won)
            return tr("You won!");
        return result.outcome == Outcome::Lost ? tr("You have been eaten!") : tr("Game ended");
    };
    std::vector<Figure> figures{
        {PHRASE("Eat", "Food Eaten"), numberText(result.score)},
        {PHRASE("Eat", "Time Alive"), verbatim(minutesAndSeconds(result.steps / kStepsPerSecond))}};
    if (round()->mode().endless)
        figures.push_back({PHRASE("Eat", "Stage"), numberText(round()->stage())});
    Card* card =
        makeResultCard(*this, runner_.verdict(), headline, info().mode(launch().mode)->title, figures);

    addPlayAgain(*this, *card);
    addWayOut(*this, *card);
    cards().open(card);
}

void EatForm::keyPressEvent(QKeyEvent* event) {
    if (physicalKey(*event).key() == Qt::Key_Return && !event->isAutoRepeat() && cards().empty() &&
        showsPlay() && round() != nullptr)
        newRound();
    else
        GameForm::keyPressEvent(event);
}

} // namespace petka::eat
