#include "games/tetris/view/tetris_form.h"

#include "common/game/result_card.h"
#include "common/game/start_card.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/sounds.h"
#include "games/tetris/view/statistics.h"

namespace petka::tetris {
namespace {

const FlagSetting kGrid{"tetris/grid", true};
const FlagSetting kShadow{"tetris/shadow", true};

/// Only a picker can win, and a picker's result is the number of pieces that it took.
std::optional<Record> recordOfRound(const Round& round) {
    Record record = recordOf(round.status());
    record.score = record.won ? round.game().pieces() : record.score;
    const bool personTookPart = record.won || round.game().mode().placer == Placer::Person;
    return personTookPart ? std::optional(record) : std::nullopt;
}

/// Player 2 places in the first game of a duel, and Player 1 in the second.
std::optional<int> winnerOf(const Round& round) {
    const std::optional<int> first = round.scoreToBeat();
    const int second = round.game().status().score;
    if (!round.game().mode().duel || first == second)
        return {};
    return first && second > *first ? 0 : 1;
}

} // namespace

TetrisForm::TetrisForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_);
    runner_.setRecordRule(recordOfRound);
    runner_.setWinnerRule(winnerOf);
    runner_.setInputCompleter([this](Input& input) { completeInput(input); });
    runner_.playfield().setCellSize(kCell);
    buildMenus();

    connect(&runner_, &RoundRunner::begun, this, [this] {
        painter_ = {};
        followSettings();
    });
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        if (const QRectF changed = painter_.advance(seconds, game()); !changed.isEmpty())
            runner_.playfield().refresh(changed);
    });
    connect(&runner_, &RoundRunner::pickedUp, this, [this] {
        if (runner_.round().scoreToBeat() && game().status().steps == 0)
            announceSwap();
    });
    connect(&runner_, &RoundRunner::abandoned, this, [this] {
        // Between the two games of a duel, the first has been counted already.
        if (!game().status().over())
            countGame();
    });
    connect(&profile().shared(), &Profile::changed, this, &TetrisForm::followSettings);
    whenTranslated(this, [this] { followSettings(); });
}

void TetrisForm::buildMenus() {
    addCommand(menus().first(), PHRASE("Tetris", "&Statistics"), [this] { emit bookRequested(); });
    QMenu* view = addMenu(PHRASE("Tetris", "&View"));
    const auto addSwitch = [&](Text text, const FlagSetting& setting) {
        QAction* action = addCommand(view, std::move(text),
                                     [this, setting] { profile().set(setting, !profile().get(setting)); });
        action->setCheckable(true);
        action->setChecked(profile().get(setting));
    };
    addSwitch(PHRASE("Tetris", "&Grid"), kGrid);
    addSwitch(PHRASE("Tetris", "Landing &Shadow"), kShadow);
}

void TetrisForm::followSettings() {
    look_ = {profile().get(kGrid),
             profile().get(kShadow),
             launch().autoplay,
             runner_.round().scoreToBeat(),
             {nameOf(0), nameOf(1)}};
    keyRepeat_ = keyRepeatIn(profile());
    runner_.playfield().forgetArt();
}

QString TetrisForm::nameOf(int player) const {
    const QString name = seatName(profile().shared(), launch(), player);
    return name.isEmpty() ? PHRASE("Players", "Player %1")().arg(player + 1) : name;
}

void TetrisForm::paint(Canvas& canvas) const {
    if (launch().mode.isEmpty())
        canvas.fill(canvas.viewport().visible(), kTeal);
    else
        painter_.paint(canvas, game(), look_, keys());
}

void TetrisForm::newRound() {
    auto* card = new Card("start", PHRASE("Tetris", "Tetris for Two"), Card::kMedium + 40);
    auto* roles = new QHBoxLayout;
    roles->addWidget(new PictureView(info().poster, 130), 4);
    QLabel* explanation = makeParagraph(PHRASE(
        "Tetris", "Both play at once. Player 1 is offered three pieces and picks the one that comes next. "
                  "Player 2 places the falling piece. Who plays which role?"));
    explanation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    roles->addSpacing(10);
    roles->addWidget(explanation, 5);
    card->addLayout(roles);
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

// The pointer's input arrives in the first seat, but a click on an offer is the picker's.
void TetrisForm::completeInput(Input& input) const {
    input[kPlacerSeat].keyRepeat = keyRepeat_;
    const std::optional<Vec> click = input[Seat::First].click;
    for (int offer = 0; offer < kOffers; ++offer)
        if (click && GamePainter::offerBox(offer).contains(toPoint(*click)))
            input[kPickerSeat].tap(kPickButtons[offer]);
}

void TetrisForm::answer(const Event& event) {
    painter_.show(event);
    sound().play(soundOf(event));
    if (event.kind == Event::Kind::Over)
        countGame();
    else if (event.kind == Event::Kind::Swapped)
        announceSwap();
}

void TetrisForm::announceSwap() {
    followSettings();
    if (launch().autoplay)
        return;
    auto* card = new Card("swap", PHRASE("Tetris", "Swap Seats!"));
    card->addText([this, score = runner_.round().scoreToBeat().value_or(0)] {
        //: %1 and %3 are players' names, of either gender, and %2 is "30 points".
        return tr("%1 has %2. Now %1 picks from the same offers, and %3 places.")
            .arg(nameOf(1), points(score), nameOf(0));
    });
    card->addButton(PHRASE("Tetris", "Ready"));
    card->guard();
    cards().open(card);
}

void TetrisForm::countGame() const {
    if (launch().autoplay || game().pieces() == 0)
        return;
    QStringList players = launch().seats;
    if (players.isEmpty())
        players = {profile().id()};
    else if (game().mode().duel) // each of its games is the placer's alone
        players = {players.value(runner_.round().scoreToBeat() ? 0 : 1)};
    for (const QString& player : players)
        addToStatistics({profile().shared(), player}, game(), runner_.relaxed());
}

void TetrisForm::showResult() {
    const std::optional<int> firstScore = runner_.round().scoreToBeat();
    Card* card = firstScore ? makeDuelResult(*firstScore) : makeGameResult();

    addPlayAgain(*this, *card);
    addWayOut(*this, *card);
    cards().open(card);
}

Card* TetrisForm::makeDuelResult(int firstScore) {
    const int secondScore = game().status().score;
    const Text headline = [this, winner = winnerOf(runner_.round())] {
        //: %1 is a player's name, of either gender.
        return winner ? tr("%1 wins!").arg(fittedName(nameOf(*winner))) : tr("A draw!");
    };
    return makeResultCard(*this, runner_.verdict(), headline, info().mode(launch().mode)->title,
                          {{[this] { return nameOf(0); }, verbatim(QString::number(secondScore))},
                           {[this] { return nameOf(1); }, verbatim(QString::number(firstScore))}});
}

Card* TetrisForm::makeGameResult() {
    const Text headline = [result = status()] {
        return result.outcome == Outcome::Won ? tr("The computer is buried!")
                                              : tr("Final score: %1").arg(result.score);
    };
    return makeResultCard(*this, runner_.verdict(), headline, info().mode(launch().mode)->title,
                          {{PHRASE("Tetris", "Level"), verbatim(QString::number(game().level()))},
                           {PHRASE("Tetris", "Rows"), verbatim(QString::number(game().rows()))},
                           {PHRASE("Tetris", "Pieces"), verbatim(QString::number(game().pieces()))}});
}

} // namespace petka::tetris
