#include "games/hive/view/hive_form.h"

#include "common/game/cards/result_card.h"
#include "common/game/cards/start_card.h"
#include "common/game/cards/story_card.h"
#include "common/game/rivals/shelving.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"
#include "games/hive/model/shape.h"
#include "games/hive/view/board/icons.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/replays.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/sharing.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/puzzles/wins.h"

namespace petka::hive {
namespace {

using Source = Puzzle::Source;

/// A won comb is celebrated for this long. A key or a click ends that, but not in its first part.
constexpr int kWinPauseMs = 2600;
constexpr int kSkippableMs = 2100;
/// A solution that the computer has shown stays in view this long.
constexpr int kShownPauseMs = 3000;

} // namespace

HiveForm::HiveForm(const GameInfo& info, const Services& services)
    : GameForm(info, services), logo_(new LogoScreen(info.theme)), select_(new LevelSelect(info.theme)),
      level_(new LevelScreen(*this)) {
    auto* column = makeLayout<QVBoxLayout>(body(), 0);
    column->addWidget(paceBar_);
    screens_ = new QStackedLayout(column);
    for (QWidget* screen : std::initializer_list<QWidget*>{logo_, select_, level_})
        screens_->addWidget(screen);
    body()->setFocusProxy(logo_);
    connectScreens();
    buildRoundMenu();
    buildLevelMenu();
    next_.setSingleShot(true);
    connect(&next_, &QTimer::timeout, this, &HiveForm::advance);
    connect(&cards(), &CardStack::changed, this, &HiveForm::followAttention);
}

void HiveForm::connectScreens() {
    connect(logo_, &LogoScreen::playRequested, this, &HiveForm::showLevels);
    connect(logo_, &LogoScreen::backRequested, this, &HiveForm::showTitle);
    connect(select_, &LevelSelect::chosen, this,
            [this](int number) { start({info().setupOf(QString::number(number))}); });
    connect(select_, &LevelSelect::backRequested, this, &HiveForm::showOriginal);
    connect(level_, &LevelScreen::moved, this, &HiveForm::onMove);
    connect(level_, &LevelScreen::ticked, this, &HiveForm::followPace);
    connect(level_, &LevelScreen::backRequested, this, [this] { wayBack().go(); });
    connect(level_, &LevelScreen::nextRequested, this, &HiveForm::playNext);
    connect(level_, &LevelScreen::pauseRequested, this, &HiveForm::pause);
    connect(level_, &LevelScreen::showMeRequested, this, &HiveForm::askToShowMe);
    connect(level_, &LevelScreen::myTurnRequested, this, [this] { playWith(rankedHost()); });
    connect(level_, &LevelScreen::nudged, this, [this] {
        if (next_.isActive() && next_.remainingTime() < kSkippableMs)
            next_.start(0);
    });
    connect(level_, &LevelScreen::saveDue, this, &HiveForm::keepProgress);
    connect(level_, &LevelScreen::stalled, this, &HiveForm::pause);
    connect(&loader_, &PuzzleLoader::ready, this, &HiveForm::play);
    connect(&loader_, &PuzzleLoader::editRequested, this, &HiveForm::edit);
}

EditorScreen& HiveForm::editor() {
    if (editor_ != nullptr)
        return *editor_;
    editor_ = new EditorScreen(*this);
    screens_->addWidget(editor_);
    applyZoom(*editor_, zoomOf(*body()));
    connect(editor_, &EditorScreen::backRequested, this, &HiveForm::showTitle);
    connect(editor_, &EditorScreen::copyRequested, this, &HiveForm::copy);
    connect(editor_, &EditorScreen::shelfRequested, this, [this] { emit shelfRequested({}); });
    connect(editor_, &EditorScreen::tryRequested, this, &HiveForm::play);
    return *editor_;
}

void HiveForm::showScreen(QWidget* screen, const QString& cardToKeep) {
    loader_.cancel();
    abandoned_.reset();
    if (screen != level_) {
        keepProgress();
        setLaunch({});
        paceBar_->setRival({}, {}, 0);
        setHelpPage(screen == editor_ ? HelpPage::More : HelpPage::Basics);
    }
    screens_->setCurrentWidget(screen);
    body()->setFocusProxy(screen);
    showPlay();
    cards().closeAll(cardToKeep);
}

void HiveForm::leavePlay() {
    loader_.cancel();
    abandoned_.reset();
    keepProgress();
    screens_->setCurrentWidget(logo_);
}

void HiveForm::showLevels() {
    keepProgress();
    select_->display(marks().bookOf(0));
    showScreen(select_);
}

void HiveForm::showEditor() {
    showScreen(&editor());
    if (!profile().get(settings::moreHelpSeen(info().id)))
        showHelp(HelpPage::More);
}

void HiveForm::start(const Launch& launch) {
    keepProgress();
    cards().closeAll();
    if (launch.mode() == "daily") {
        loader_.makeDaily(clock::today(), *launch.host);
    } else if (info().stageIndex(launch.mode())) {
        Puzzle level = Puzzle::ofCampaign(launch.mode().toInt());
        level.host = launch.host;
        fromMap_ = launch.origin != Launch::Origin::CommandLine || level.inSecondBook();
        play(level);
    } else {
        // On the command line a seed gives the same puzzle to every player.
        loader_.makeFresh(launch,
                          launch.origin != Launch::Origin::CommandLine && profile().get(kSpecialCells));
    }
}

void HiveForm::newRound() {
    if (!inPlay())
        showMap();
    else if (level_->puzzle().source == Source::Campaign)
        wayBack().go();
    else
        choosePuzzle();
}

void HiveForm::receive(const QMimeData& shared) {
    const std::vector<Level> levels = readLevels(*this, shared);
    if (levels.empty())
        return;
    if (editing()) {
        if (levels.size() > 1)
            editor_->announce(Puzzle::ofFile(levels).title(info()));
        edit(levels.front());
        return;
    }
    // A file that was opened before continues at the level where the player left it.
    const std::optional<Puzzle> left = unfinished::puzzle(profile(), Source::Shared);
    if (const auto known = left ? std::ranges::find(levels, left->level) : levels.end();
        known != levels.end())
        loader_.check(Puzzle::ofFile(levels, static_cast<int>(known - levels.begin()) + 1));
    else
        makeRoomFor(Source::Shared, [this, levels] { loader_.check(Puzzle::ofFile(levels)); });
}

void HiveForm::play(const Puzzle& puzzle) {
    keepProgress();
    next_.stop();
    result_.reset();
    if (const std::optional<Level> raced = rival_ ? replays::levelOf(*rival_) : std::nullopt;
        !raced || trimmed(raced->comb) != trimmed(puzzle.level.comb) || raced->bees != puzzle.level.bees)
        rival_.reset();
    draftMoves_.clear();
    const Launch around = isVisited(puzzle) ? visit_ : Launch();
    setLaunch({.setup = info().setupOf(puzzle.mode()),
               .host = puzzle.host,
               .rival = rival_,
               .wayBack = around.wayBack,
               .next = around.next});
    paceBar_->setRival(rival_, Ranking::Speed, profile().face());
    const HelpPage usual = puzzle.source == Source::Campaign ? HelpPage::Basics : HelpPage::More;
    setHelpPage(puzzle.level.comb.specials().empty() ? usual : HelpPage::SecondBook);
    if (const std::optional<Puzzle> old = std::exchange(abandoned_, {});
        old && old->source == puzzle.source && old->level != puzzle.level)
        unfinished::forget(profile(), *old);
    unfinished::begin(profile(), puzzle);
    Puzzle shown = puzzle;
    if (puzzle.source != Source::Draft && competesForTime(profile(), puzzle) && puzzle.host->saves())
        shown.seenBefore = seen::contains(profile(), puzzle.level);
    else if (puzzle.source != Source::Campaign)
        seen::add(profile(), puzzle.level);
    if (puzzle.host->computerPlays())
        unfinished::markHinted(profile(), puzzle);
    level_->load(shown, unfinished::attemptAt(profile(), puzzle),
                 puzzle.source == Source::Campaign && !fromMap_);
    kept_ = level_->attempt();
    showScreen(level_, "help");
    level_->nextRelative().hide();
    if (puzzle.ranked())
        level_->nextRelative().begin(info(), profile(), launch(), level_->attempt().result());
}

void HiveForm::playNext() {
    const Puzzle& puzzle = level_->puzzle();
    const auto next = [this, puzzle] {
        keepProgress();
        cards().closeAll();
        if (puzzle.source == Source::Fresh)
            loader_.makeFresh({info().setupOf(puzzle.difficulty)}, !puzzle.level.comb.specials().empty());
        else
            loader_.check(Puzzle::ofFile(puzzle.file, puzzle.number + 1));
    };
    if (status().over() || !level_->attempt().begun())
        next();
    else
        askToAbandon(puzzle, next);
}

WayOut HiveForm::wayBack() {
    if (level_->puzzle().source == Source::Campaign && !fromMap_)
        return {PHRASE("Hive", "Select Level"), [this] { showLevels(); }, Symbol::Map};
    if (level_->puzzle().source == Source::Draft)
        return {PHRASE("Hive", "Back to the Editor"), [this] { showScreen(&editor()); }};
    return GameForm::wayBack();
}

void HiveForm::followAttention() {
    followMusic();
    const bool shown = inPlay() && cards().empty() && isVisible() && !window()->isMinimized();
    level_->setClockRunning(shown && isActiveWindow());
    level_->board().setPaused(!shown);
    if (!shown || !status().over())
        next_.stop();
    else if (!next_.isActive())
        next_.start(launch().host->shows() ? kShownPauseMs : kWinPauseMs);
}

void HiveForm::onMove() {
    followPace();
    followAttention();
    if (kept_ && level_->attempt().hints().taken > kept_->hints().taken)
        unfinished::markHinted(profile(), level_->puzzle());
    keepProgress();
    if (level_->puzzle().source == Source::Draft && !status().over())
        draftMoves_.push_back({level_->attempt().seconds(), level_->attempt().board().drops()});
    if (!launch().host->computerPlays() && status().over())
        keepWin();
}

void HiveForm::keepWin() {
    const Puzzle& puzzle = level_->puzzle();
    Attempt attempt = level_->attempt();
    // Another copy of Petka may have given a hint, or shown the solution, since the puzzle was opened here.
    if (unfinished::attemptAt(profile(), puzzle).hints().taken > 0)
        attempt.markHinted();
    if (puzzle.source == Source::Campaign) {
        result_.reset(keepLevelWin(attempt));
        return;
    }
    const PuzzleWin win = keepPuzzleWin(*this, puzzle, attempt, homeMadeOf(puzzle));
    result_.reset(win.card);
    if (puzzle.hasNext())
        result_->addStayingButton(
            Symbol::Play,
            [fresh = puzzle.ranked()] { return fresh ? Words::tr("Next Puzzle") : Words::tr("Next Level"); },
            [this] { playNext(); });
    addShelfButtons(*this, *result_, win.verdict);

    addWayBack(*this, *result_);
    if (puzzle.source == Source::Daily) {
        QPushButton* calendar = result_->addStayingButton(PHRASE("Hive", "Calendar"), [this] {
            showTitle();
            showCalendar();
        });
        setIcon(*calendar, Icon::Calendar);
    }
}

Card* HiveForm::keepLevelWin(const Attempt& attempt) {
    const Puzzle& puzzle = level_->puzzle();
    campaignWin_ = keepCampaignWin(*this, puzzle, attempt);
    const Result& result = campaignWin_.finish.result;
    if (!fromMap_) {
        level_->stamp(result.mark(), result.stage.value_or(StageResult{}).aided);
        return nullptr;
    }
    Card* card =
        makeResultCard(*this, campaignWin_, {.headline = {}, .scene = sceneOf(puzzle, attempt.board())});
    launch().host->addNextRounds(*this, *card, campaignWin_, PHRASE("Stages", "Again"));
    if (result.mark() != kTopMark)
        card->addStayingButton(Symbol::Eye, PHRASE("Stages", "Show Me"),
                               [this, stage = puzzle.number - 1] { showMe(stage); });
    addWayBack(*this, *card);
    return card;
}

void HiveForm::keepProgress() {
    if (!kept_ || !inPlay() || status().over())
        return;
    unfinished::keep(profile(), level_->puzzle(), *kept_, level_->attempt());
    kept_ = level_->attempt();
}

void HiveForm::advance() {
    if (launch().host->shows()) {
        inviteToPlay();
    } else if (result_) {
        result_->guard();
        cards().open(result_.release());
    } else if (launch().host->computerPlays() || level_->puzzle().source != Source::Campaign) {
        // With --watch, stop after one level, so that the next one's solution is not shown.
        wayBack().go();
    } else {
        goOnAfter(campaignWin_);
    }
}

void HiveForm::goOnAfter(const Verdict& win) {
    const int number = level_->puzzle().number;
    const std::optional<int> next = marks().nextAfter(number - 1);
    if (next && !win.endsBook) {
        play(Puzzle::ofCampaign(*next + 1));
        level_->announce(Words::tr("Level %1 passed!").arg(number));
    } else {
        showLevels();
        cards().open(makeEndingCard(*this, {}));
    }
}

void HiveForm::escape() {
    if (screens_->currentWidget() == select_)
        showOriginal();
    else if (!inPlay())
        showTitle();
    else if (!level_->board().putBack())
        wayBack().go();
}

bool HiveForm::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // Handling a DeferredDelete destroys the form, so no member may be used afterwards.
    if (!screens_ || type == QEvent::DeferredDelete)
        return GameForm::event(event);
    const bool handled = GameForm::event(event);
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowActivate ||
        type == QEvent::WindowDeactivate)
        followAttention();
    // Pause ranked puzzles on focus loss, so that nobody studies them off the clock.
    if (type == QEvent::WindowDeactivate && level_->puzzle().ranked() && !status().over())
        pause();
    if (type == QEvent::Hide)
        keepProgress();
    return handled;
}

} // namespace petka::hive
