#include "games/adventures/view/adventures_form.h"

#include "common/game/continue_card.h"
#include "common/game/result_card.h"
#include "common/game/start_card.h"
#include "games/adventures/view/first_release_run.h"
#include "games/adventures/view/maps.h"
#include "games/adventures/view/sounds.h"

namespace petka::adventures {

AdventuresForm::AdventuresForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_);
    offerFirstReleaseRun(profile(), runner_.store());
    runner_.playfield().setCursor(Qt::CrossCursor);
    cards().setBackdrop(drawShards);
    addCommand(menus().first(), [] { return tr("Game Menu") + "\tEsc"; }, [this] { showMenu(); });

    connect(&runner_, &RoundRunner::begun, this, [this] {
        painter_ = {};
        claimFullScreen();
    });
    connect(&runner_, &RoundRunner::controlPressed, this, [this] { hitBoxes_ = !hitBoxes_; });
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        painter_.advance(seconds);
        runner_.playfield().update();
    });
}

void AdventuresForm::showMenu() {
    auto* card = new Card("menu", info().title, Card::kNarrow + 60);
    if (inPlay())
        card->addWidget(new PictureView(info().poster, 170));
    card->stackButtons();
    // With a run in play, New Game asks for the difficulty on a card of its own, which can be cancelled.
    if (inPlay())
        card->addStayingButton(PHRASE("Adventures", "New Game"), [this] { newRound(); });
    else
        card->setFocusProxy(captioned(addModePicker(*this, *card), PHRASE("Adventures", "New Game")));
    QPushButton* resume = card->addStayingButton(PHRASE("Adventures", "Continue"), [this] {
        if (inPlay())
            cards().closeAll();
        else
            continueWaitingRound(*this);
    });
    card->addStayingButton(PHRASE("Adventures", "How to Play"), [this] { showHelp(); });
    card->addStayingButton(PHRASE("Round", "Main Menu"), [this] { showTitle(); });
    for (QPushButton* button : card->findChildren<QPushButton*>())
        button->setProperty("role", "main");
    resume->setEnabled(inPlay() || !runner_.waiting().empty());
    if (resume->isEnabled())
        card->setFocusProxy(resume);
    card->setEscape([this] {
        if (inPlay())
            cards().closeAll();
        else
            showTitle();
    });
    cards().open(card);
}

void AdventuresForm::newRound() {
    auto* card = new Card("start", PHRASE("Adventures", "New Game"), Card::kNarrow + 80);
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

void AdventuresForm::paint(Canvas& canvas) const {
    if (launch().mode.isEmpty()) {
        canvas.fill(canvas.viewport().visible(), kFrame);
        return;
    }
    canvas.scrollTo({0, round().view().top.real()});
    painter_.paint(canvas, round(), hitBoxes_);
    canvas.scrollTo({});
    paintFrame(canvas, round(), keys());
}

void AdventuresForm::answer(const Event& event) {
    painter_.show(event, round());
    sound().play(soundOf(event));
    if (event.kind == Event::Kind::Entered) {
        runner_.playfield().forgetArt();
        runner_.save(); // so that even a crash costs no more than one level
    }
}

void AdventuresForm::showResult() {
    const Status result = status();
    const bool won = result.outcome == Outcome::Won;
    const Text headline = [won, result, resit = round().mode().resit] {
        if (resit)
            return tr("The resit is over, colleague!");
        return won ? tr("Colleague, you have passed the exam with %n point(s) in all!", nullptr, result.score)
                   : tr("Sorry, colleague, you did not pass the exam!");
    };
    const Text remark = [this, eaten = !won && round().player().health > 0] {
        return eaten ? tr("The map has eaten you.") : placeName(round());
    };
    Card* card = makeResultCard(*this, runner_.verdict(), headline, remark, pointsAndTime(result));
    if (won)
        card->setStyleSheet("QLabel[role=\"title\"] { color: #4CE07A; }");

    addPlayAgain(*this, *card);
    card->addStayingButton(PHRASE("Adventures", "Game Menu"), [this] { showMenu(); });
    addWayBack(*this, *card);
    cards().open(card);
}

} // namespace petka::adventures
