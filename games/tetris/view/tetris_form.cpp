#include "games/tetris/view/tetris_form.h"

#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "common/widgets/question_card.h"
#include "games/tetris/view/best_sprint.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/key_summary.h"
#include "games/tetris/view/link/link_cards.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/results.h"
#include "games/tetris/view/seats.h"
#include "games/tetris/view/sounds.h"
#include "games/tetris/view/statistics.h"

namespace petka::tetris {
namespace {

const FlagSetting kGrid{"tetris/grid", true};
const FlagSetting kShadow{"tetris/shadow", true};

/// By the original's rules; a duel has two games.
bool gameIsOver(const Game& play) {
    return play.original() != nullptr && play.original()->board().status().over();
}

} // namespace

TetrisForm::TetrisForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
    attach(runner_);
    runner_.setRoundMaker(std::bind_front(&TetrisForm::makePlay, this));
    runner_.setRecordRule(recordOfPlay);
    runner_.setWinnerRule(winnerOfPlay);
    runner_.setInputCompleter([this](Input& input) { completeInput(input); });
    runner_.setPadRules({[this](int pad) { return seatOfPad(play(), pad); }, true});
    runner_.playfield().setCellSize(kCell);
    buildMenus();

    connect(&runner_, &RoundRunner::begun, this, &TetrisForm::beginPainting);
    connect(&runner_, &RoundRunner::framed, this, [this](double seconds) {
        if (painter_.advance(seconds, play()))
            runner_.playfield().refreshChanges();
        if (const auto* round = play().as<Round>(); round != nullptr && painter_.isStill() &&
                                                    round->board().mode().placer == Placer::Person &&
                                                    !gameIsOver(play()))
            runner_.sleep(round->board().well().stepsUntilItMoves(round->board().level()));
    });
    connect(&runner_, &RoundRunner::pickedUp, this, [this] {
        if (const auto* round = play().as<Round>();
            round != nullptr && round->scoreToBeat() && round->board().status().steps == 0)
            announceSwap();
    });
    // No event tells of a game that has ended at the other computer while the link was lost.
    connect(&runner_, &RoundRunner::stepped, this, [this] {
        if (!std::exchange(gameWasOver_, gameIsOver(play())) && gameIsOver(play()))
            countGame();
    });
    connect(&runner_, &RoundRunner::abandoned, this, [this] {
        // Between the two games of a duel, the first has been counted already.
        if (play().original() != nullptr && !gameWasOver_)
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

void TetrisForm::start(const Launch& launch) {
    if (!launch.meeting) {
        GameForm::start(launch);
        return;
    }
    if (showsPlay())
        showTitle();
    link_.meet(launch);
}

void TetrisForm::askToLeave(const std::function<void()>& leave) {
    if (inPlay() && launch().meeting)
        cards().open(makeQuestionCard(PHRASE("Tetris", "Leave the game?"),
                                      PHRASE("Tetris", "It ends for both of you."), PHRASE("Tetris", "Leave"),
                                      leave));
    else
        leave();
}

void TetrisForm::addKeySummary(Card& ready) const {
    ready.addLayout(makeKeySummary(play(), look_, keys()));
}

void TetrisForm::leavePlay() {
    link_.part();
    GameForm::leavePlay();
}

Game TetrisForm::makePlay(const Launch& launch) const {
    if (launch.meeting)
        return Game(Linked{link_.session()->round()});
    return runner_.plainRound(launch);
}

void TetrisForm::beginPainting() {
    if (!launch().meeting)
        link_.part();
    gameWasOver_ = gameIsOver(play());
    painter_ = PlayPainter(play());
    const std::optional<int> stage = info().stageOf(launch().mode);
    look_.stage = stage ? &info().campaign.stages[*stage] : nullptr;
    look_.autoplay = launch().autoplay;
    look_.bestSplits = bestSplitsOf(info(), profile());
    runner_.playfield().setWorld(playLayout().world);
    followSettings();
}

void TetrisForm::followSettings() {
    look_.grid = profile().get(kGrid);
    look_.shadow = profile().get(kShadow);
    look_.players = names();
    keyRepeat_ = keyRepeatIn(profile());
    runner_.playfield().forgetArt();
}

std::array<QString, 2> TetrisForm::names() const {
    if (link_.session() != nullptr)
        return link_.names();
    const auto nameInSeat = [this](int seat) {
        const QString name = seatName(profile().shared(), launch(), seat);
        return name.isEmpty() ? PHRASE("Players", "Player %1")().arg(seat + 1) : name;
    };
    return {nameInSeat(0), nameInSeat(1)};
}

void TetrisForm::paint(Canvas& canvas) const {
    if (launch().mode.isEmpty())
        canvas.fill(canvas.viewport().visible(), kTeal);
    else
        painter_.paint(canvas, play(), look_, keys());
}

std::vector<TitleChoice> TetrisForm::titleChoices() {
    std::vector<TitleChoice> choices = GameForm::titleChoices();
    choices.push_back({"two-computers",
                       PHRASE("Tetris", "Two Computers"),
                       PHRASE("Tetris", "Host a game on your network, or join one"),
                       {},
                       drawTwoComputers,
                       [this] { openTwoComputers(*this); }});
    return choices;
}

void TetrisForm::newRound() {
    auto* card = new Card("start", showsPlay() ? info().title : PHRASE("Tetris", "Tetris for Two"),
                          Card::kMedium + 40);
    // In play the card lists every mode, which leaves no room for this.
    if (!showsPlay()) {
        auto* roles = new QHBoxLayout;
        roles->addWidget(new PictureView(info().poster, 130), 4);
        QLabel* explanation = makeParagraph(
            PHRASE("Tetris",
                   "Both play at once. Player 1 is offered three pieces and picks the one that comes next. "
                   "Player 2 places the falling piece. Who plays which role?"));
        explanation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        roles->addSpacing(10);
        roles->addWidget(explanation, 5);
        card->addLayout(roles);
    }
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

// The pointer's input arrives in the first seat, but a click on an offer is for whoever picks there.
void TetrisForm::completeInput(Input& input) const {
    const std::optional<Vec> click = input[Seat::First].click;
    const auto pickByClick = [&](int side, Seat seat) {
        for (int offer = 0; offer < kOffers; ++offer)
            if (click && playLayout().stations[side].offers[offer].contains(toPoint(*click)))
                input[seat].tap(kPickButtons[offer]);
    };
    pickByClick(play().match() != nullptr ? 1 - playLayout().leftSide : 0, kPickerSeat);
    if (play().isMatchAtOneKeyboard())
        pickByClick(0, kPlacerSeat);
    for (SeatInput& seat : input.seats)
        seat.keyRepeat = keyRepeat_;
}

void TetrisForm::answer(const Event& event) {
    painter_.show(event, play());
    if (isHeard(event, play()))
        sound().play(soundOf(event));
    if (const std::optional<Seat> seat = placerOf(play(), event.side);
        seat && (event.kind == Event::Kind::Rose || event.kind == Event::Kind::Over))
        runner_.rumble(*seat);
    const auto* sprint = play().as<Sprint>();
    if (event.kind == Event::Kind::Swapped && play().linked() == nullptr)
        announceSwap();
    else if (event.kind == Event::Kind::Won && sprint != nullptr && !launch().autoplay && !runner_.relaxed())
        keepSplitsIfBest(info(), profile(), *sprint);
}

// Danger begins with a well that is half full.
Music TetrisForm::music() const {
    Music wanted = GameForm::music();
    const Field& field = fullestField(play());
    wanted.danger = 1.5 - 3.0 * field.top() / field.rows();
    if (play().as<StageRound>() != nullptr && play().match() != nullptr)
        wanted.tune = kBossTune;
    return wanted;
}

void TetrisForm::announceSwap() {
    if (launch().autoplay)
        return;
    auto* card = new Card("swap", PHRASE("Tetris", "Swap Seats!"));
    card->addText([this, score = play().original()->scoreToBeat().value_or(0)] {
        //: %1 and %3 are players' names, of either gender, and %2 is "30 points".
        return tr("%1 has %2. Now %1 picks from the same offers, and %3 places.")
            .arg(isolated(names()[1]), points(score), isolated(names()[0]));
    });
    card->addButton(PHRASE("Tetris", "Ready"));
    card->guard();
    cards().open(card);
}

// Each game of a duel is the placer's alone.
void TetrisForm::countGame() const {
    const Round& round = *play().original();
    const OriginalBoard& board = round.board();
    const bool othersGame = board.mode().duel() && play().linked() != nullptr && !play().linked()->places();
    if (launch().autoplay || board.pieces() == 0 || othersGame)
        return;
    QStringList players = launch().seats;
    if (players.isEmpty())
        players = {profile().id()};
    else if (board.mode().duel())
        players = {players.value(round.scoreToBeat() ? 0 : 1)};
    for (const QString& player : players)
        addToStatistics({profile().shared(), player}, board, runner_.relaxed());
}

Text TetrisForm::lossHeadline() const {
    return lossOfStage(*play().as<StageRound>());
}

void TetrisForm::showResult() {
    Card* card = makePlayResult(*this, play(), look_);
    if (link_.session() != nullptr) {
        link_.offerRematch(*card);
    } else if (play().match() != nullptr) {
        addPlayAgain(*this, *card, PHRASE("Tetris", "Rematch"));
    } else {
        addPlayAgain(*this, *card);
    }
    addWayBack(*this, *card);
    cards().open(card);
}

} // namespace petka::tetris
