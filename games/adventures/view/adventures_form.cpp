#include "games/adventures/view/adventures_form.h"

#include "common/core/modes.h"
#include "common/game/cards/continue_card.h"
#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "games/adventures/view/campaign/preparation.h"
#include "games/adventures/view/controls.h"
#include "games/adventures/view/original/first_release_run.h"
#include "games/adventures/view/original/round_painter.h"
#include "games/adventures/view/sounds.h"

namespace petka::adventures {

AdventuresForm::AdventuresForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_);

    offerFirstReleaseRun(profile(), runner_.store());
    runner_.playfield().setCursor(Qt::CrossCursor);
    cards().setBackdrop(drawShards);
    addCommand(menus().first(), [] { return tr("Game Menu") + "\tEsc"; }, [this] { showMenu(); });

    runner_.setRoundMaker([this](const Launch& launch) { return makeRound(launch); });
    runner_.setSecondChanceRule([this](const Game& lost) { return secondChanceAfter(lost); });
    runner_.setRecordRule([](const Game& game) {
        const bool retried = game.ofMode() != nullptr && game.ofMode()->checkpoint().retried;
        return retried ? std::nullopt : std::optional(recordOf(game.status()));
    });
    runner_.setPadRules({[](int pad) { return std::optional(pad == 1 ? Seat::Second : Seat::First); }});
    runner_.setInputCompleter([this](Input& input) {
        if (fight().players.size() == 1)
            lendSecondSeatsKeys(input);
    });

    connect(&runner_, &RoundRunner::begun, this, [this] {
        beginPainting();
        claimFullScreen();
    });
    connect(&runner_, &RoundRunner::stepped, this, [this] {
        for (std::size_t seat = 0; seat < healths_.size(); ++seat)
            if (seat < fight().players.size() &&
                std::exchange(healths_[seat], fight().players[seat].health) > fight().players[seat].health)
                runner_.rumble(kSeats[seat]);
    });
    connect(&runner_, &RoundRunner::controlPressed, this, [this] { hitBoxes_ = !hitBoxes_; });
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        fightPainter_.advance(seconds);
        if (hud_)
            hud_->advance(seconds);
        runner_.playfield().refreshChanges();
    });
}

const Fight& AdventuresForm::fight() const {
    return game().ofStage() != nullptr ? game().ofStage()->fight() : game().ofMode()->fight();
}

Game AdventuresForm::makeRound(const Launch& launch) {
    if (const std::optional<int> stage = info().stageOf(launch.mode))
        return Game{StageRound(*info().campaign.stages[*stage].file, launch.seed,
                               launch.autoplay ? Perks() : perksOf(info(), profile()))};
    return runner_.plainRound(launch);
}

// At the first level of a run, Play Again is the same and is ranked.
std::optional<Game> AdventuresForm::secondChanceAfter(const Game& lost) const {
    if (lost.ofStage() != nullptr)
        return Game(lost.ofStage()->withNewTries());
    const Round& run = *lost.ofMode();
    const Checkpoint& from = run.checkpoint();
    if (run.mode().resit || from.level == 0)
        return {};
    return Game(Round(run.mode(), launch().withNewSeed().seed,
                      {from.level, kPlayer.health, from.points, from.steps, true}));
}

void AdventuresForm::takeSecondChance() {
    continueRound(*this, QString(runner_.secondChance()));
    cards().close("pause");
}

void AdventuresForm::offerSecondChance(Card& result) {
    result.addButton(PHRASE("Adventures", "From the Checkpoint"), [this] { takeSecondChance(); });
}

void AdventuresForm::beginPainting() {
    const StageRound* stage = game().ofStage();
    Playfield& playfield = runner_.playfield();
    fightPainter_ = {};
    healths_ = {};
    stagePainter_.reset();
    hud_.reset();
    playfield.forgetArt();
    playfield.setWorld(stage == nullptr ? kFramedView : kStageView | kHintStrip);
    playfield.setCellSize(stage == nullptr ? 0 : kTileUnits / 2);
    if (status().steps == 0)
        runner_.setSeats({}); // "Again" would otherwise credit a partner who has not joined this time
    if (stage == nullptr)
        return;
    stagePainter_.emplace(*stage);
    hud_.emplace(*stage, keys(), info().mode(launch().mode)->title);
}

void AdventuresForm::escape() {
    if (stageInPlay())
        pause();
    else
        showMenu();
}

// The perk of an exam is chosen on the way to the next stage.
void AdventuresForm::playStage(int stage) {
    if (!hasPerkToChoose(info(), profile())) {
        GameForm::playStage(stage);
        return;
    }
    Card* card = makePreparationCard(*this);
    card->addButton(PHRASE("Stages", "Play"), [this, stage] { GameForm::playStage(stage); });
    cards().open(card);
}

void AdventuresForm::prepare() {
    Card* card = makePreparationCard(*this);
    card->addButton(PHRASE("Stages", "Close"));
    cards().open(card);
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
    card->addStayingButton(PHRASE("Adventures", "How to Play"),
                           [this] { showHelp(showsPlay() ? helpPage() : HelpPage::Basics); });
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
    if (stagePainter_ && hud_) {
        stagePainter_->paint(canvas, fightPainter_, hitBoxes_);
        hud_->paint(canvas);
        return;
    }
    const Round& round = *game().ofMode();
    canvas.scrollTo(toPoint(round.view().corner()));
    paintRound(canvas, round, fightPainter_, hitBoxes_);
    canvas.scrollTo({});
    paintFrame(canvas, round, keys());
}

void AdventuresForm::answer(const Event& event) {
    fightPainter_.show(event, fight());
    if (stagePainter_ && hud_) {
        stagePainter_->show(event);
        hud_->show(event);
    }
    if (const Effect effect = soundOf(event); !effect.empty())
        sound().play(effect);
    if (event.kind == Event::Kind::Joined)
        runner_.setSeats({profile().id(), partnerOf(profile())});
    if (event.kind == Event::Kind::Entered)
        runner_.playfield().forgetArt();
    if (event.kind == Event::Kind::Entered || event.kind == Event::Kind::RoomCleared)
        runner_.save(); // so that even a crash costs no more than one level or room
}

// Danger begins at half health.
Music AdventuresForm::music() const {
    Music wanted = GameForm::music();
    const int health = std::ranges::max_element(fight().players, {}, &Player::health)->health;
    wanted.danger = 1 - 2.0 * health / kPlayer.health;
    if (fight().boss() != nullptr)
        wanted.tune = kBossTune;
    return wanted;
}

void AdventuresForm::showResult() {
    const Round& round = *game().ofMode();
    const Status result = status();
    const bool won = result.outcome == Outcome::Won;
    const Text headline = [won, result, resit = round.mode().resit] {
        if (resit)
            return tr("The resit is over, colleague!");
        return won ? tr("Colleague, you have passed the exam with %n point(s) in all!", nullptr, result.score)
                   : tr("Sorry, colleague, you did not pass the exam!");
    };
    const bool offersRetry = !runner_.secondChance().isEmpty();
    const Text remark = [round, offersRetry, eaten = !won && round.fight().anyoneStands()] {
        const QString place = eaten ? tr("The map has eaten you.") : placeName(round);
        return offersRetry || round.checkpoint().retried
                   ? place + '\n' + tr("A run with a second try is not ranked.")
                   : place;
    };
    Card* card = makeResultCard(*this, runner_.verdict(), headline, remark, pointsAndTime(result));
    if (won)
        card->setStyleSheet("QLabel[role=\"title\"] { color: #4CE07A; }");

    if (offersRetry)
        card->addButton(PHRASE("Adventures", "Retry the Level"), [this] { takeSecondChance(); });
    addPlayAgain(*this, *card);
    card->addStayingButton(PHRASE("Adventures", "Game Menu"), [this] { showMenu(); });
    addWayBack(*this, *card);
    cards().open(card);
}

} // namespace petka::adventures
