#include "app/shell/cup/turn_screen.h"

#include "app/shell/cup/boards.h"
#include "app/shell/cup/cup_screen.h"
#include "common/widgets/question_card.h"
#include "common/widgets/zoom.h"

namespace petka {

namespace {

/// In the smallest window this leaves the form wide enough for the least size of text on its cards.
constexpr int kBoardWidth = 118;

/// The computers of a watched cup range from the skilled player, who is the first, to the novice.
human::Skill skillOfComputer(int entrant) {
    constexpr std::array kSlowerPercents{100, 115, 130, 150};
    return human::kSkilled.atPace(kSlowerPercents[entrant % kSlowerPercents.size()]);
}

/// Whether a saved turn fits the rules. One that does not is played again, so that it does not cost the cup.
bool canContinue(const Rules& rules, const Setup& saved) {
    try {
        return !rules.start(saved)->result().status.over();
    } catch (const ImpossibleState&) {
        return false;
    } catch (const StageError&) {
        return false;
    }
}

} // namespace

TurnScreen::TurnScreen(const Party& party, Sound& sound, std::vector<int> entrants, bool practice)
    : party_(party), entrants_(std::move(entrants)), practice_(practice), board_(new QWidget) {
    setObjectName(practice ? "cup-practice" : "cup-turn");
    setPalette(QPalette(kCupTheme.backdrop));
    setAutoFillBackground(true);
    const GameInfo& game = party.gameOf(*party.cup.heat().event);
    form_ = static_cast<RealTimeForm*>(game.createForm(game, {party.playerOf(entrants_.front()), sound}));
    setFocusProxy(form_);

    auto* column = makeLayout<QVBoxLayout>(board_, 2, {3, 4, 3, 4});
    column->addWidget(makeCupWords(practice ? PHRASE("Cup", "Practice: it does not count")
                                            : party.titleOfHeat(party.cup.heats().size() - 1),
                                   13, 56, kCupTheme.accent));
    column->addWidget(makeHeatBoard(party), 1);
    board_->setFixedWidth(kBoardWidth);
    auto* row = makeLayout<QHBoxLayout>(this, 0);
    row->addWidget(form_, 1);
    row->addWidget(board_);

    const RoundRunner& runner = form_->runner();
    connect(&runner, &RoundRunner::paused, this, &TurnScreen::reportProgress);
    connect(&runner, &RoundRunner::stepped, this, [this] {
        if (form_->status().steps % kStepsBetweenSaves == 0)
            reportProgress();
    });
    connect(&runner, &RoundRunner::judged, this, [this, &runner] {
        std::vector<int> merits;
        for (const SideResult& side : runner.verdict().finish.result.sides)
            merits.push_back(side.merit);
        emit scored(merits);
    });
    connect(&runner, &RoundRunner::ended, this, &TurnScreen::finished);
}

// Hiding pauses the round, which calls this Host. So the screen hides before its destruction begins.
TurnScreen::~TurnScreen() {
    hide();
    delete form_;
}

void TurnScreen::start(Seed seed, std::optional<SavedRound> saved) {
    const Rules& rules = form_->info().rules;
    if (saved && !canContinue(rules, saved->setup))
        saved.reset();
    Launch launch{saved ? saved->setup : rules.setupOfEvent(*party_.cup.heat().event, seed), this,
                  Launch::Origin::Again};
    for (const int entrant : entrants_)
        launch.players << party_.playerOf(entrant).id();
    launch.setup.computerSeed = entrants_.front();
    form_->runner().start(
        launch, party_.watched ? rules.make(launch.setup, skillOfComputer(entrants_.front())) : nullptr);
    form_->takeFocus();
    if (!saved) {
        reportProgress();
        return;
    }
    form_->runner().pause();
    form_->cards().closeAll();
}

void TurnScreen::reportProgress() {
    if (practice_ || !form_->inPlay() || form_->status().over())
        return;
    SavedRound turn{"turn", form_->info().id, form_->launch().setup, QDateTime::currentDateTimeUtc()};
    turn.setup.state = form_->runner().round().state();
    emit progressed(turn);
}

Verdict TurnScreen::judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const {
    Verdict verdict = Host::judge(game, player, finish);
    for (std::size_t side = 0; side < finish.result.sides.size(); ++side)
        verdict.replaySlots[finish.launch.players.value(static_cast<qsizetype>(side))] =
            shelf::eventSlot(*finish.launch.setup.stage, finish.result.sides[side].merit);
    return verdict;
}

Aids TurnScreen::aidsIn(Seat seat, const PlayerProfile& player) const {
    const auto index = static_cast<std::size_t>(seat);
    if (player.exists() || index >= entrants_.size())
        return Host::aidsIn(seat, player);
    return party_.cup.entrants()[entrants_[index]].aids;
}

void TurnScreen::addPauseButtons(GameForm& form, Card& pause) {
    pause.addStayingButton(Symbol::Aid, PHRASE("Aids", "Aids"), [this] { emit aidsRequested(); });
    if (practice_) {
        pause.addStayingButton(Symbol::Back, PHRASE("Round", "Back"), [this] { endEarly(); });
        return;
    }
    if (entrants_.size() > 1)
        return; // Otherwise whoever is ahead could end the game.
    pause.addStayingButton(Symbol::Flag, PHRASE("Cup", "End the Turn"), [this, &form] {
        form.cards().open(
            makeQuestionCard(PHRASE("Cup", "End your turn now?"),
                             PHRASE("Cup", "It counts as it stands, and there is no second try."),
                             PHRASE("Cup", "End the Turn"), [this] { endEarly(); }));
    });
}

void TurnScreen::endEarly() {
    form_->runner().abandon();
    emit finished();
}

bool TurnScreen::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == kTextScaleChange)
        applyZoom(*board_, zoomFor(size()));
    return QWidget::event(event);
}

} // namespace petka
