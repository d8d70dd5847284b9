#include "games/eat/view/eat_form.h"

#include "common/core/modes.h"
#include "common/ui/mode_picker.h"
#include "common/ui/question_card.h"
#include "common/ui/result_card.h"
#include "games/eat/view/sounds.h"

namespace petka::eat {

EatForm::EatForm(const GameInfo& info, Services services)
    : GameForm(info, services),
      stage_(new Stage(
          toRect(scene_.field()), [this](Canvas& canvas) { painter_.paint(canvas, scene_); }, body())),
      driver_(new RoundDriver(*this, *stage_)) {
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildButtonBar());
    layout->addWidget(stage_);
    stage_->setCachedScreens(1.75); // more would only keep balls of sizes that are outgrown
    layout->addWidget(buildStatusBar());
    QMenu* menu = menus().first();
    offerWhile(menu,
               addCommand(
                   menu, [] { return tr("End Game") + "\tEsc"; }, [this] { endRound(); }),
               [this] { return inPlay(); });

    connect(stage_, &Stage::resized, this, &EatForm::fitField);
    connect(driver_, &RoundDriver::stepped, this, &EatForm::step);
    connect(driver_, &RoundDriver::framed, this, [this](double seconds) {
        painter_.advance(seconds, scene_);
        refresh();
    });
    whenTranslated(this, [this] { refresh(); });
}

QWidget* EatForm::buildButtonBar() {
    auto* bar = new QFrame;
    bar->setStyleSheet(".QFrame { border-bottom: 1px solid #55586A; } QPushButton { padding: 3px 14px; }");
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
    add([] { return tr("New Game"); }, &EatForm::newRound);
    endButton_ = add([] { return tr("End Game"); }, &EatForm::askToEnd);
    row->addStretch();
    return bar;
}

// The pointer steers the ball, so it can overshoot onto the button, and a click there can be an accident.
void EatForm::askToEnd() {
    cards().open(makeQuestionCard([] { return tr("End this round?"); },
                                  [] { return tr("The food that you have eaten so far will be counted."); },
                                  [] { return tr("End Game"); }, [this] { endRound(); }));
}

QWidget* EatForm::buildStatusBar() {
    auto* bar = new QFrame;
    bar->setStyleSheet(".QFrame { border-top: 1px solid #55586A; }");
    growth_ = new Meter("#2A2C3A", info().theme.accent, 1);
    growth_->setFixedWidth(140);
    setSpokenName(growth_, [] { return tr("Size"); });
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
    auto* card = new Card("start", [] { return tr("New Game"); }, Card::kNarrow + 80);
    card->addText([] { return tr("Select a difficulty level:"); }, "heading");
    addModePicker(*this, *card, [this](const Launch& chosen) { begin(chosen, Grip::Waiting); });
    card->addButton([] { return tr("Cancel"); });
    cards().open(card);
}

void EatForm::begin(const Launch& launch, Grip grip) {
    setLaunch(launch);
    scene_ = Scene(modeNamed(kModes, launch.mode.toStdString()), launch.seed, grip);
    computer_ = launch.watch ? std::optional(Computer(launch.seed)) : std::nullopt;
    painter_ = {};
    fitField();
    driver_->begin();
}

// The computer keeps the standard field, so that a seed plays the same here as in a simulation.
void EatForm::fitField() {
    if (!computer_ && !stage_->size().isEmpty())
        scene_.reshape(stage_->width(), stage_->height());
    stage_->setWorld(toRect(scene_.field()));
}

void EatForm::step(const Input& input) {
    for (const Event& event : scene_.step(computer_ ? computer_->decide(scene_) : input)) {
        painter_.show(event, scene_);
        sound().play(soundOf(event));
    }
    if (scene_.status().over())
        driver_->finish([this] { showResult(); });
}

void EatForm::refresh() {
    const int radius = std::min(scene_.player().radius, kWinRadiusUnits).whole();
    food_->setText(tr("Food Eaten: %1").arg(status().score));
    time_->setText(tr("Time Alive: %1").arg(minutesAndSeconds(status().steps / kStepsPerSecond)));
    const bool endless = scene_.mode().endless;
    size_->setText(endless ? tr("Stage %1").arg(scene_.stage())
                           : tr("Size: %1 / %2").arg(radius).arg(kWinRadiusUnits.whole()));
    growth_->setMaximum(endless ? kFoodPerStage : (kWinRadiusUnits - kStartRadiusUnits).whole());
    growth_->setValue(endless ? status().score % kFoodPerStage : radius - kStartRadiusUnits.whole());
    endButton_->setEnabled(inPlay());
    const Qt::CursorShape shape =
        inPlay() && !computer_ && scene_.grip() == Grip::Pointer ? Qt::BlankCursor : Qt::ArrowCursor;
    if (stage_->cursor().shape() != shape)
        stage_->setCursor(shape);
    stage_->update();
}

void EatForm::endRound() {
    if (!inPlay())
        return;
    scene_.stop();
    driver_->abandon();
    refresh();
    showResult();
}

void EatForm::showResult() {
    const Status result = status();
    const Text headline = [result] {
        if (result.outcome == Outcome::Won)
            return tr("You won!");
        return result.outcome == Outcome::Lost ? tr("You have been eaten!") : tr("Game ended");
    };
    std::vector<Figure> figures{
        {[] { return tr("Food Eaten"); }, verbatim(QString::number(result.score))},
        {[] { return tr("Time Alive"); }, verbatim(minutesAndSeconds(result.steps / kStepsPerSecond))}};
    if (scene_.mode().endless)
        figures.push_back({[] { return tr("Stage"); }, verbatim(QString::number(scene_.stage()))});
    Card* card = makeResultCard(*this, headline, info().mode(launch().mode)->title, figures);
    addBest(*this, *card, recordOf(result));
    card->addButton([] { return tr("Play Again"); }, [this] { begin(launch().again(), Grip::Waiting); });
    card->addButton([] { return tr("New Game"); }, [this] { newRound(); });
    card->addButton([] { return tr("Close"); });
    cards().open(card);
}

void EatForm::keyPressEvent(QKeyEvent* event) {
    if (physicalKey(*event).key() == Qt::Key_Return && !event->isAutoRepeat() && cards().empty())
        newRound();
    else
        GameForm::keyPressEvent(event);
}

} // namespace petka::eat
