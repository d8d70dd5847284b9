// How the window opens replays, races against them, and the daily challenge.

#include "app/shell/catalog.h"
#include "app/shell/cup/cup_page.h"
#include "app/shell/main_window.h"
#include "app/shell/rivals/challenge_page.h"
#include "app/shell/rivals/replay_library.h"
#include "app/shell/rivals/replay_viewer.h"
#include "common/game/cards/continue_card.h"
#include "common/game/screens/replay_words.h"
#include "common/storage/challenge_history.h"
#include "common/text/challenge.h"
#include "common/widgets/question_card.h"

#include <QPointer>

namespace petka {
namespace {

/// Returns what seeing the replay's round would cost the player, or null if it costs nothing.
Text costOfSeeing(const PlayerProfile& player, const GameInfo& game, const Replay& replay) {
    if (const QDate day = challenge::dayOf(replay.header.stageKey); day.isValid()) {
        const challenge::State state = challenge::dayOf(player, day).state;
        if (state == challenge::State::Begun || (state == challenge::State::Open && day >= clock::today()))
            return PHRASE(
                "Replays",
                "This is a daily challenge that you can still play. If you see it first, your own try is only practice.");
    }
    if (game.puzzleReplays && game.puzzleReplays->spoils(player, replay))
        return PHRASE(
            "Replays",
            "It shows the solution. That counts as a hint, and the puzzle then sets no time for you.");
    return {};
}

/// Returns the setup of the replay's round with today's rules. A locked stage is played as a stage from a
/// file.
Setup setupToRace(const PlayerProfile& player, const GameInfo& game, const SharedReplay& replay) {
    const Setup recorded = Playback(game.rules, replay).setup();
    const QString mode = QString::fromStdString(recorded.mode);
    if (!game.modeIds(player.values()).contains(mode))
        return game.rules.setupOfEvent(*recorded.stage, recorded.seed);
    Setup setup = game.setupOf(mode, recorded.seed);
    if (recorded.options.contains(kTermOption))
        setup.options[kTermOption] = recorded.options.at(kTermOption);
    return setup;
}

} // namespace

void MainWindow::startBeside(const GameInfo& game, const Launch& launch) {
    if (GameForm* form = formOf(game); form != nullptr && form->launch().host->saves())
        form->showTitle();
    openGame(game, launch);
}

void MainWindow::openChallenge(QDate day) {
    auto* page = new ChallengePage(catalog(), services_, day);
    pages_->addWidget(page);
    connect(page, &FrontScreen::backRequested, this, &MainWindow::goHome);
    connect(page, &ChallengePage::playRequested, this, [this](QDate chosen, bool ranked) {
        if (ranked)
            playChallenge(chosen);
        else
            practiseChallenge(chosen, {.setup = {}, .origin = Launch::Origin::Menu});
    });
    connect(page, &ChallengePage::calendarRequested, this, [this] {
        for (const GameInfo& game : catalog())
            if (game.daily && game.daily->showCalendar != nullptr)
                game.daily->showCalendar(formFor(game));
    });
    showPage(page);
    page->takeFocus();
}

void MainWindow::practiseChallenge(QDate day, Launch launch) {
    const GameInfo& game = *findGame(challenge::gameOn(day));
    launch.setup = game.rules.setupOfEvent(challenge::stageOn(day, game.rules), launch.setup.seed);
    startBeside(game, launch);
}

// A try that has begun, but has no saved round here, may be open in another window. It is never begun again.
void MainWindow::playChallenge(QDate day) {
    const GameInfo& game = *findGame(challenge::gameOn(day));
    auto& form = static_cast<RealTimeForm&>(formFor(game));
    const auto isTheTry = [day](const Setup& setup) {
        return setup.mode == kChallenge && challenge::dayOf(setup) == day;
    };
    if (form.inPlay() && isTheTry(form.launch().setup)) {
        form.takeFocus();
        return;
    }
    form.askToLeave([this, &form, &game, day, isTheTry] {
        form.showTitle();
        const std::vector<WaitingRound> waiting = form.runner().waiting();
        const auto saved = std::ranges::find_if(
            waiting, [&](const WaitingRound& round) { return isTheTry(round.saved.setup); });
        if (saved != waiting.end()) {
            continueRound(form, saved->saved.id);
            return;
        }
        Launch launch{.setup = game.rules.setupOfEvent(challenge::stageOn(day, game.rules), 0),
                      .origin = Launch::Origin::Menu};
        if (challenge::dayOf(player(), day).state == challenge::State::Open) {
            launch.setup.mode = kChallenge;
            openGame(game, launch);
            return;
        }
        form.cards().open(makeQuestionCard(
            PHRASE("Challenge", "Daily Challenge"),
            PHRASE(
                "Challenge",
                "Your try is open in another window, or could not be saved. If you practise, you give it up."),
            PHRASE("Challenge", "Practise"), [this, &game, launch] { openGame(game, launch); }));
    });
}

void MainWindow::openReplays() {
    auto* page = new ReplayLibrary(catalog(), services_);
    pages_->addWidget(page);
    connect(page, &FrontScreen::backRequested, this, &MainWindow::goHome);
    showPage(page);
    page->takeFocus();
}

ReplayViewer* MainWindow::viewer() const {
    return qobject_cast<ReplayViewer*>(pages_->currentWidget());
}

void MainWindow::withReplay(const ReplaySource& source,
                            const std::function<void(const GameInfo&, const SharedReplay&)>& use) {
    try {
        const SharedReplay replay = source();
        const GameInfo* game = findGame(replay->header.game);
        if (game == nullptr)
            throw BadReplay(BadReplay::Fault::Impossible);
        use(*game, replay);
    } catch (const BadReplay& bad) {
        showReplayFault(causeOf(bad));
    }
}

void MainWindow::watch(const ReplaySource& source) {
    withReplay(source, [this](const GameInfo& game, const SharedReplay& replay) {
        const Text cost = costOfSeeing(player(), game, *replay);
        if (!cost) {
            showViewer(game, replay);
            return;
        }
        showCardHere(makeQuestionCard(
            PHRASE("Replays", "Watch this replay?"), cost, PHRASE("Replays", "Watch"), [this, replay] {
                withReplay(sourceOf(replay), [this](const GameInfo& its, const SharedReplay& watched) {
                    showViewer(its, watched);
                    if (its.puzzleReplays)
                        its.puzzleReplays->noteWatched(player(), *watched);
                });
            }));
    });
}

void MainWindow::showViewer(const GameInfo& game, const SharedReplay& replay) {
    auto* page = new ReplayViewer(game, services_, replay);
    if (const QDate day = challenge::dayOf(replay->header.stageKey); day.isValid())
        challenge::markSeen(player(), day);
    if (viewer() != nullptr || cupPage() != nullptr)
        goHome();
    const auto goBack = [this, under = QPointer(pages_->currentWidget())] {
        showPage(under != nullptr ? under.data() : home_);
        if (GameForm* form = currentForm())
            form->takeFocus();
        else if (auto* screen = qobject_cast<FrontScreen*>(pages_->currentWidget()))
            screen->takeFocus();
    };
    pages_->addWidget(page);
    connect(page, &ReplayViewer::backRequested, this, goBack);
    connect(page, &ReplayViewer::noticeRaised, this, [this](const Text& words) { warn(words); });
    connect(page, &ReplayViewer::failed, this, [this, goBack](const Text& cause) {
        goBack();
        showReplayFault(cause);
    });
    showPage(page);
    page->setFocus();
    page->setPlaying(true);
}

// If the player still has the ranked try at this daily challenge, Beat It opens the challenge's page instead.
void MainWindow::race(const ReplaySource& source) {
    withReplay(source, [this](const GameInfo& game, const SharedReplay& replay) {
        if (game.puzzleReplays)
            game.puzzleReplays->race(formFor(game), replay);
        else if (costOfSeeing(player(), game, *replay))
            openChallenge(challenge::dayOf(replay->header.stageKey));
        else
            startRace(game, replay);
    });
}

// Nobody may rehearse the seed of a cup's heat that is still being played.
void MainWindow::startRace(const GameInfo& game, const SharedReplay& rival) {
    Launch launch{
        .setup = setupToRace(player(), game, rival), .origin = Launch::Origin::Menu, .rival = rival};
    if (launch.setup.conditions().measure && cupStore_.anyWaits()) {
        const bool isKnown = cupStore_.open();
        const std::optional<SavedCup>& saved = cupStore_.waiting();
        if (!isKnown ||
            (saved && !saved->cup.heat().over() && saved->cup.heat().event->key == launch.setup.stage->key))
            launch.setup.setSeed(newSeed());
    }
    startBeside(game, launch);
}

void MainWindow::showCardHere(Card* card) {
    auto* screen = qobject_cast<FrontScreen*>(pages_->currentWidget());
    if (screen == nullptr || screen == home_) {
        showCard(card);
        return;
    }
    auto* cards = screen->findChild<CardStack*>(QString(), Qt::FindDirectChildrenOnly);
    if (cards == nullptr) {
        cards = new CardStack(kCupTheme, [] { return false; }, screen);
        connect(cards, &CardStack::changed, screen,
                [screen, cards] { cards->empty() ? screen->setFocus() : cards->top()->takeFocus(); });
    }
    cards->open(card);
}

void MainWindow::showReplayFault(const Text& cause) {
    auto* card = new Card("problem", PHRASE("Replays", "The replay cannot be played"), Card::kMedium);
    card->addText(cause);
    card->addButton(PHRASE("Stages", "Close"));
    showCardHere(card);
}

} // namespace petka
