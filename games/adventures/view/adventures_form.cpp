#include "games/adventures/view/adventures_form.h"

#include "common/core/modes.h"
#include "common/ui/mode_picker.h"
#include "common/ui/question_card.h"
#include "common/ui/result_card.h"
#include "games/adventures/view/frame.h"
#include "games/adventures/view/maps.h"
#include "games/adventures/view/saved_run.h"
#include "games/adventures/view/sounds.h"

namespace petka::adventures {

AdventuresForm::AdventuresForm(const GameInfo& info, Services services)
    : GameForm(info, services), stage_(new Stage(
                                    kFramedView, [this](Canvas& canvas) { paint(canvas); }, body())),
      driver_(new RoundDriver(*this, *stage_)) {
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins({});
    layout->addWidget(stage_);
    stage_->setCursor(Qt::CrossCursor);
    cards().setBackdrop(drawShards);
    addCommand(menus().first(), [] { return tr("Game Menu") + "\tEsc"; }, [this] { showMenu(); });
    connect(driver_, &RoundDriver::stepped, this, &AdventuresForm::step);
    connect(driver_, &RoundDriver::controlPressed, this, [this] { hitBoxes_ = !hitBoxes_; });
    connect(driver_, &RoundDriver::framed, this, [this](double seconds) {
        painter_.advance(seconds);
        stage_->refresh(kFramedView);
    });
}

void AdventuresForm::showMenu() {
    auto* card = new Card("menu", info().title);
    card->addWidget(new PictureView(info().poster, 170));
    card->stackButtons();
    const std::optional<SavedRun> saved = savedRun(profile());
    card->addStayingButton([] { return tr("New Game"); }, [this] { newRound(); });
    QPushButton* resume =
        card->addStayingButton([] { return tr("Continue"); },
                               [this, saved] {
                                   if (inPlay())
                                       cards().closeAll();
                                   else if (saved)
                                       begin(Launch{saved->mode}.again(), saved->checkpoint, true);
                               });
    card->addStayingButton([] { return tr("How to Play"); }, [this] { showHelp(); });
    card->addStayingButton([] { return tr("All Games"); }, [this] { emit homeRequested(); });
    for (QPushButton* button : card->findChildren<QPushButton*>())
        button->setProperty("role", "main");
    resume->setEnabled(inPlay() || saved);
    if (resume->isEnabled())
        card->setFocusProxy(resume);
    card->setEscape([this] {
        if (inPlay())
            cards().closeAll();
    });
    cards().open(card);
}

void AdventuresForm::newRound() {
    auto* card = new Card("start", [] { return tr("New Game"); }, Card::kNarrow + 60);
    addModePicker(*this, *card, [this](const Launch& chosen) { startAfterAsking(chosen); });
    addCancel(*card);
    cards().open(card);
}

void AdventuresForm::start(const Launch& launch) {
    begin(launch, {}, savedRun(profile()).value_or(SavedRun{}).checkpoint.level == 0);
}

void AdventuresForm::startAfterAsking(const Launch& launch) {
    if (launch.mode == "resit" || savedRun(profile()).value_or(SavedRun{}).checkpoint.level == 0)
        start(launch);
    else
        cards().open(makeQuestionCard([] { return tr("Abandon the round you started?"); },
                                      [] { return tr("It cannot be continued afterwards."); },
                                      [] { return tr("Abandon"); },
                                      [this, launch] { begin(launch, {}, true); }));
}

std::optional<Record> AdventuresForm::record() const {
    return scene_.mode().resit || !ownsSavedRun_ ? std::optional(recordOf(status())) : std::nullopt;
}

void AdventuresForm::begin(const Launch& launch, const Checkpoint& from, bool ownsSavedRun) {
    setLaunch(launch);
    ownsSavedRun_ = ownsSavedRun;
    scene_ = Scene(modeNamed(kModes, launch.mode.toStdString()), launch.seed, from);
    computer_ = launch.watch ? std::optional(Computer(launch.seed)) : std::nullopt;
    painter_ = {};
    keepRun();
    claimFullScreen();
    driver_->begin();
}

void AdventuresForm::keepRun() {
    // A resit is one sitting, and leaves a saved run alone.
    if (launch().watch || scene_.mode().resit || !ownsSavedRun_)
        return;
    if (status().over())
        forgetRun(profile());
    else
        saveRun(profile(), {launch().mode, scene_.checkpoint()});
}

void AdventuresForm::paint(Canvas& canvas) const {
    if (launch().mode.isEmpty()) {
        canvas.fill(canvas.viewport().visible(), kFrame);
        return;
    }
    canvas.scrollTo({0, scene_.view().top.real()});
    painter_.paint(canvas, scene_, hitBoxes_);
    canvas.scrollTo({});
    paintFrame(canvas, scene_, keys());
}

void AdventuresForm::step(const Input& input) {
    for (const Event& event : scene_.step(computer_ ? computer_->decide(scene_) : input)) {
        painter_.show(event, scene_);
        sound().play(soundOf(event));
        if (event.kind == Event::Kind::Entered) {
            stage_->forgetArt();
            keepRun();
        }
    }
    if (status().over()) {
        keepRun();
        driver_->finish([this] { showResult(); });
    }
}

void AdventuresForm::showResult() {
    const Status result = status();
    const bool won = result.outcome == Outcome::Won;
    const Text headline = [won, result, resit = scene_.mode().resit] {
        if (resit)
            return tr("The resit is over, colleague!");
        return won ? tr("Colleague, you have passed the exam with %n point(s) in all!", nullptr, result.score)
                   : tr("Sorry, colleague, you did not pass the exam!");
    };
    const Text remark = [this, eaten = !won && scene_.player().health > 0] {
        return eaten ? tr("The map has eaten you.") : whereabouts(scene_);
    };
    Card* card = makeResultCard(
        *this, headline, remark,
        {{[] { return tr("Points"); }, verbatim(QString::number(result.score))},
         {[] { return tr("Time"); }, verbatim(minutesAndSeconds(result.steps / kStepsPerSecond))}});
    if (won)
        card->setStyleSheet(
            "QLabel[role=\"title\"] { color: #4CE07A; } #card { border: 2px solid #4CE07A; }");
    addBest(*this, *card, recordOf(result));
    card->addButton([] { return tr("Play Again"); }, [this] { start(launch().again()); });
    QPushButton* menu = card->addButton([] { return tr("Game Menu"); }, [this] { showMenu(); });
    card->setEscape([menu] { menu->click(); });
    cards().open(card);
}

} // namespace petka::adventures
