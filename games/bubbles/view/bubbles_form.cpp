#include "games/bubbles/view/bubbles_form.h"

#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "common/input/gamepads.h"
#include "common/storage/players.h"
#include "common/storage/settings.h"
#include "games/bubbles/view/campaign/stage_painter.h"
#include "games/bubbles/view/shot_line.h"
#include "games/bubbles/view/sounds.h"

#include <QLineEdit>

namespace petka::bubbles {
namespace {

/// The name that was last typed into the start dialog, unless that was the player's own.
const NameSetting kSignature{"bubbles/name"};

/// A round of the original game ranks only if it is won.
std::optional<Record> recordOfRound(const Game& game) {
    Record record = recordOf(game.status());
    if (game.as<Round>() == nullptr)
        return record;
    record.accuracyPercent = game.as<Round>()->accuracyPercent();
    return record.won ? std::optional(record) : std::nullopt;
}

} // namespace

BubblesForm::BubblesForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_, nullptr, scoreboard_);
    runner_.setRecordRule(recordOfRound);
    runner_.setInputCompleter([this](Input& input) { sight_.steer(input[Seat::First]); });
    runner_.playfield().setCursor(Qt::CrossCursor);

    QMenu* line = addMenu(PHRASE("Bubbles", "&Line"));
    addCommand(line, PHRASE("Bubbles", "&Colour…"), [this] { cards().open(makeLineColourCard(profile())); });
    addCommand(line, PHRASE("Bubbles", "&Width…"), [this] { cards().open(makeLineWidthCard(profile())); });

    connect(&runner_, &RoundRunner::begun, this, &BubblesForm::beginPainting);
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        parkPainter_.advance(seconds);
        stageHud_.advance(seconds);
        refresh();
    });
    connect(&profile().shared(), &Profile::changed, this, &BubblesForm::followProfile);
    whenTranslated(this, [this] { followProfile(); });
}

void BubblesForm::newRound() {
    auto* card = new Card("start", info().title, Card::kNarrow + 80);
    QLineEdit* name =
        makeNameField(profile().get(kSignature).isEmpty() ? profile().name() : profile().get(kSignature));
    whenTranslated(name, [name] { name->setPlaceholderText(tr("Enter a name to start")); });
    setSpokenName(name, PHRASE("Bubbles", "Your name:"));
    auto* nameRow = new QHBoxLayout;
    nameRow->addWidget(captioned(makeLabel(), PHRASE("Bubbles", "Your name:")));
    nameRow->addWidget(name);
    card->addLayout(nameRow);
    QPushButton* play = addModePicker(*this, *card, [this, name](Launch chosen) {
        const QString typed = asName(name->text());
        if (profile().name().isEmpty() && !players::named(profile().shared(), typed))
            players::rename(profile(), typed);
        chosen.signature = typed == profile().name() ? QString() : typed;
        profile().set(kSignature, chosen.signature);
        startAfterAsking(*this, chosen);
    });
    if (name->text().isEmpty())
        card->setFocusProxy(name);
    const auto requireName = [play, name] { play->setEnabled(!asName(name->text()).isEmpty()); };
    connect(name, &QLineEdit::textChanged, play, requireName);
    requireName();
    addCancel(*this, *card);
    cards().open(card);
}

QString BubblesForm::playerName() const {
    if (launch().autoplay)
        return tr("Computer");
    return fittedName(launch().signature.isEmpty() ? profile().name() : launch().signature);
}

void BubblesForm::followProfile() {
    line_ = shotLine(profile());
    scoreboard_->setPlayer(playerName());
    scoreboard_->setReducedMotion(profile().get(settings::kReducedMotion));
    refresh();
}

void BubblesForm::beginPainting() {
    parkPainter_ = {};
    stageHud_ = {};
    sight_ = PadSight(game().park() != nullptr ? kField : kTourField);
    scoreboard_->setVisible(game().park() != nullptr);
    runner_.playfield().setWorld(toRect(game().park() != nullptr ? kField : kTourField));
    runner_.playfield().forgetArt();
    followProfile();
}

void BubblesForm::paint(Canvas& canvas) const {
    if (const auto* stage = game().as<StageRound>()) {
        paintPlace(canvas, *stage);
        stageHud_.paintEffects(canvas);
        paintAction(canvas, *stage, line_.color());
        StageHud::paintFigures(canvas, *stage);
    } else if (const auto* marathon = game().as<Marathon>()) {
        parkPainter_.paintMarathon(canvas, *marathon, line_.color());
    } else {
        parkPainter_.paintOriginal(canvas, *game().park(), line_);
    }
    if (Gamepads::all().inUse() && !launch().autoplay)
        sight_.paint(canvas);
}

void BubblesForm::answer(const Event& event) {
    if (const auto* stage = game().as<StageRound>())
        stageHud_.show(event, *stage);
    else
        parkPainter_.show(event, *game().park(), wave());
    sound().play(soundOf(event));
    if (event.kind == Event::Kind::Hurt || event.kind == Event::Kind::ShieldLost)
        runner_.rumble();
}

Music BubblesForm::music() const {
    Music wanted = GameForm::music();
    const auto* stage = game().as<StageRound>();
    const int stepsLeft = stage != nullptr ? stage->stepsLeft() : game().park()->stepsLeft();
    const bool lastLife = stage != nullptr && stage->traveller().lives == 1;
    wanted.danger = lastLife || (stepsLeft > 0 && stepsLeft <= 2 * kLowTimeSteps) ? 1 : 0;
    if (stage != nullptr && stage->plan().boss != nullptr)
        wanted.tune = kBossTune;
    return wanted;
}

Text BubblesForm::lossHeadline() const {
    const StageRound& stage = *game().as<StageRound>();
    if (stage.traveller().lives == 0)
        return PHRASE("Stages", "No lives left!");
    return stage.plan().trickShot() ? PHRASE("Bubbles", "No darts left!") : PHRASE("Bubbles", "Time is up!");
}

int BubblesForm::wave() const {
    return game().as<Marathon>() != nullptr ? game().as<Marathon>()->wave() : 0;
}

void BubblesForm::refresh() {
    if (const Park* park = game().park())
        scoreboard_->display(*park, wave());
    runner_.playfield().refreshChanges();
}

void BubblesForm::showResult() {
    const auto* marathon = game().as<Marathon>();
    Card* card = marathon != nullptr ? makeMarathonResult(*marathon) : makeRoundResult(*game().as<Round>());
    const bool failed = status().outcome == Outcome::Lost && marathon == nullptr;
    addPlayAgain(*this, *card, failed ? PHRASE("Bubbles", "Try Again") : PHRASE("Round", "Play Again"));
    addWayOut(*this, *card);
    cards().open(card);
}

Card* BubblesForm::makeMarathonResult(const Marathon& marathon) {
    return makeResultCard(
        *this, runner_.verdict(), PHRASE("Bubbles", "Time is up!"), info().mode(launch().mode)->title,
        {{PHRASE("Bubbles", "Points"), numberText(status().score)},
         {PHRASE("Bubbles", "Waves cleared"), numberText(marathon.wave() - 1)},
         {PHRASE("Bubbles", "Accuracy"), verbatim(QString::number(marathon.accuracyPercent()) + '%')}});
}

Card* BubblesForm::makeRoundResult(const Round& round) {
    const bool won = status().outcome == Outcome::Won;
    const Text headline = [this, won] {
        if (!won)
            return tr("Time is up!");
        return playerName().isEmpty() ? tr("Congratulations!")
                                      : tr("Congratulations, %1!").arg(isolated(playerName()));
    };
    const Text remark = [left = static_cast<int>(round.balloons().size())] {
        return left == 0 ? tr("You popped every balloon.") : tr("%n balloon(s) got away.", nullptr, left);
    };
    Card* card = makeResultCard(
        *this, runner_.verdict(), headline, remark,
        {{PHRASE("Bubbles", "Shots"), numberText(round.shots())},
         {PHRASE("Bubbles", "Accuracy"), verbatim(QString::number(round.accuracyPercent()) + '%')},
         {PHRASE("Bubbles", "Time"),
          [steps = status().steps] { return secondsWithTenths(secondsIn(steps)); }}});

    const ModeInfo* following = std::next(info().mode(launch().mode));
    if (won && following->id.toStdString() != kMarathon.id)
        card->addButton(PHRASE("Bubbles", "Next Level"), [this, next = following->id] {
            Launch harder = launch().withNewSeed();
            harder.mode = next;
            start(harder);
        });
    return card;
}

} // namespace petka::bubbles
