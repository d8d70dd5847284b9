#include "games/tetris/view/tetris_form.h"

#include "common/core/modes.h"
#include "common/ui/mode_picker.h"
#include "common/ui/result_card.h"
#include "games/tetris/view/handling.h"
#include "games/tetris/view/sounds.h"
#include "games/tetris/view/statistics.h"

namespace petka::tetris {
namespace {

const FlagSetting kGrid{"tetris/grid", true};
const FlagSetting kShadow{"tetris/shadow", true};

} // namespace

TetrisForm::TetrisForm(const GameInfo& info, Services services)
    : GameForm(info, services), stage_(new Stage(
                                    GamePainter::kWorld, [this](Canvas& canvas) { paint(canvas); }, body())),
      driver_(new RoundDriver(*this, *stage_)) {
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins({});
    layout->addWidget(stage_);
    stage_->setCellSize(kCell);
    buildMenus();
    connect(driver_, &RoundDriver::stepped, this, &TetrisForm::step);
    connect(driver_, &RoundDriver::framed, this, [this](double seconds) {
        if (const QRectF changed = painter_.advance(seconds, game()); !changed.isEmpty())
            stage_->refresh(changed);
    });
    connect(&profile(), &Profile::changed, this, &TetrisForm::applyLookAndHandling);
}

void TetrisForm::leave() {
    GameForm::leave();
    countGame();
}

void TetrisForm::buildMenus() {
    addCommand(
        menus().first(), [] { return tr("&Statistics"); },
        [this] { cards().open(makeStatisticsCard(profile(), info())); });
    QMenu* view = addMenu([] { return tr("&View"); });
    const auto addSwitch = [&](Text text, const FlagSetting& setting) {
        QAction* action = addCommand(view, std::move(text),
                                     [this, setting] { profile().set(setting, !profile().get(setting)); });
        action->setCheckable(true);
        action->setChecked(profile().get(setting));
    };
    addSwitch([] { return tr("&Grid"); }, kGrid);
    addSwitch([] { return tr("Landing &Shadow"); }, kShadow);
}

void TetrisForm::applyLookAndHandling() {
    look_ = {profile().get(kGrid), profile().get(kShadow), launch().watch, match_.scoreToBeat()};
    match_.setHandling(handlingIn(profile()));
    stage_->forgetArt();
}

void TetrisForm::paint(Canvas& canvas) const {
    if (launch().mode.isEmpty())
        canvas.fill(canvas.viewport().visible(), kTeal);
    else
        painter_.paint(canvas, game(), look_, keys());
}

void TetrisForm::newRound() {
    auto* card = new Card("start", [] { return tr("Tetris for Two"); }, Card::kMedium + 40);
    auto* roles = new QHBoxLayout;
    roles->addWidget(new PictureView(info().poster, 140), 4);
    QLabel* explanation = makeParagraph([] {
        return tr("Both play at once. Player 1 is offered three pieces and picks the one that comes next. "
                  "Player 2 places the falling piece. Who plays which role?");
    });
    explanation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    roles->addSpacing(10);
    roles->addWidget(explanation, 5);
    card->addLayout(roles);
    addModePicker(*this, *card, [this](const Launch& chosen) { start(chosen); });
    addCancel(*card);
    cards().open(card);
}

void TetrisForm::start(const Launch& launch) {
    countGame();
    setLaunch(launch);
    match_ = Match(modeNamed(kModes, launch.mode.toStdString()), launch.seed);
    computer_ = launch.watch ? std::optional(Computer(launch.seed)) : std::nullopt;
    uncounted_ = !launch.watch;
    painter_ = {};
    applyLookAndHandling();
    driver_->begin();
}

void TetrisForm::step(Input input) {
    for (int i = 0; i < kOffers; ++i)
        if (input.click && GamePainter::offerBox(i).contains(toPoint(*input.click)))
            input.pressed.add(kPickButtons[i]);
    for (const Event& event : match_.step(computer_ ? computer_->decide(match_) : input)) {
        painter_.show(event);
        sound().play(soundOf(event));
        if (event.kind == Event::Kind::Over)
            countGame();
        else if (event.kind == Event::Kind::Swapped)
            announceSwap();
    }
    if (status().over())
        driver_->finish([this] { showResult(); });
}

void TetrisForm::announceSwap() {
    uncounted_ = !launch().watch;
    applyLookAndHandling();
    if (launch().watch)
        return;
    auto* card = new Card("swap", [] { return tr("Swap Seats!"); });
    card->addText([score = match_.scoreToBeat().value_or(0)] {
        return tr("Player 2 scored %1. Now Player 2 picks from the same offers, and Player 1 places.")
            .arg(points(score));
    });
    card->addButton([] { return tr("Ready"); });
    card->guard();
    cards().open(card);
}

void TetrisForm::countGame() {
    if (std::exchange(uncounted_, false) && game().pieces() > 0)
        addToStatistics(profile(), game());
}

std::optional<Record> TetrisForm::record() const {
    Record result = recordOf(status());
    result.score = result.won ? game().pieces() : result.score;
    const bool personTookPart = result.won || game().mode().placer == Placer::Person;
    return personTookPart ? std::optional(result) : std::nullopt;
}

void TetrisForm::showResult() {
    const std::optional<int> firstScore = match_.scoreToBeat();
    Card* card = firstScore ? makeDuelResult(*firstScore) : makeGameResult();
    addBest(*this, *card, record());
    card->addButton([] { return tr("Play Again"); }, [this] { start(launch().again()); });
    addWayOut(*this, *card);
    cards().open(card);
}

Card* TetrisForm::makeDuelResult(int firstScore) {
    const int secondScore = game().status().score;
    const Text headline = [=] {
        return firstScore == secondScore ? tr("A draw!")
                                         : tr("Player %1 wins!").arg(secondScore > firstScore ? 1 : 2);
    };
    return makeResultCard(*this, headline, info().mode(launch().mode)->title,
                          {{[] { return tr("Player 1"); }, verbatim(QString::number(secondScore))},
                           {[] { return tr("Player 2"); }, verbatim(QString::number(firstScore))}});
}

Card* TetrisForm::makeGameResult() {
    const Text headline = [result = status()] {
        return result.outcome == Outcome::Won ? tr("The computer is buried!")
                                              : tr("Final score: %1").arg(result.score);
    };
    return makeResultCard(*this, headline, info().mode(launch().mode)->title,
                          {{[] { return tr("Level"); }, verbatim(QString::number(game().level()))},
                           {[] { return tr("Rows"); }, verbatim(QString::number(game().rows()))},
                           {[] { return tr("Pieces"); }, verbatim(QString::number(game().pieces()))}});
}

} // namespace petka::tetris
