#include "games/hive/view/hive_form.h"

#include "common/ui/mode_picker.h"
#include "common/ui/settings.h"
#include "games/hive/model/generator.h"
#include "games/hive/view/progress.h"
#include "games/hive/view/sharing.h"
#include "games/hive/view/title_screen.h"
#include "games/hive/view/unfinished.h"
#include "games/hive/view/wins.h"

namespace petka::hive {
namespace {

using Source = Puzzle::Source;

constexpr int kAdmireMs = 1300;

} // namespace

HiveForm::HiveForm(const GameInfo& info, Services services)
    : GameForm(info, services),
      title_(new TitleScreen(*this, {.play = [this] { showLevels(); },
                                     .daily = [this] { start({"daily"}); },
                                     .fresh = [this] { choosePuzzle(); },
                                     .editor = [this] { showEditor(); },
                                     .resume = [this](const Puzzle& left) { loader_.check(left); }})),
      select_(new LevelSelect(
          profile(), [this](int number) { start({QString::number(number)}); }, [this] { welcome(); })),
      level_(new LevelScreen(*this, {.moved = [this] { onMove(); },
                                     .backRequested = [this] { goBack(); },
                                     .nextRequested = [this] { playNext(); },
                                     .stalled = [this] { pause(); }})),
      editor_(new EditorScreen(*this, {.backRequested = [this] { welcome(); },
                                       .copyRequested = [this] { copy(); },
                                       .tryRequested = [this](const Puzzle& draft) { play(draft); }})) {
    screens_ = new QStackedLayout(body());
    for (QWidget* screen : std::initializer_list<QWidget*>{title_, select_, level_, editor_})
        screens_->addWidget(screen);
    body()->setFocusProxy(title_);
    buildRoundMenu();
    buildLevelMenu();
    next_.setSingleShot(true);
    next_.setInterval(kAdmireMs);
    connect(&next_, &QTimer::timeout, this, &HiveForm::advance);
    connect(&cards(), &CardStack::changed, this, &HiveForm::followAttention);
}

void HiveForm::showScreen(QWidget* screen, const QString& cardToKeep) {
    loader_.cancel();
    abandoned_.reset();
    if (screen != level_)
        keepProgress();
    screens_->setCurrentWidget(screen);
    body()->setFocusProxy(screen);
    cards().closeAll(cardToKeep);
}

void HiveForm::showLevels() {
    keepProgress();
    select_->refresh();
    showScreen(select_);
}

void HiveForm::showEditor() {
    showScreen(editor_);
    if (!profile().get(settings::moreHelpSeen(info().id)))
        showHelp();
}

void HiveForm::start(const Launch& launch) {
    keepProgress();
    cards().closeAll();
    if (info().mode(launch.mode)) {
        loader_.make(launch);
        return;
    }
    Puzzle level = Puzzle::ofCampaign(launch.mode.toInt());
    level.watched = launch.watch;
    play(level);
}

void HiveForm::newRound() {
    if (inPlay() && level_->puzzle().source != Source::Campaign)
        choosePuzzle();
    else
        showLevels();
}

void HiveForm::choosePuzzle() {
    loader_.cancel();
    auto* card = new Card("start", [] { return tr("New Puzzle"); }, Card::kMedium);
    addModePicker(*this, *card, [this](const Launch& chosen) {
        if (chosen.mode == "daily")
            start(chosen);
        else
            makeRoomFor(Source::Fresh, [this, chosen] { start(chosen); });
    });
    card->addButton([] { return tr("Cancel"); });
    cards().open(card);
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
    // A file goes on from the level at which it was left.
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
    setLaunch({puzzle.mode(), 0, puzzle.watched});
    if (const std::optional<Puzzle> old = std::exchange(abandoned_, {}); old && old->source == puzzle.source)
        unfinished::forget(profile(), *old);
    unfinished::begin(profile(), puzzle);
    level_->load(puzzle, unfinished::attemptAt(profile(), puzzle));
    kept_ = level_->attempt();
    showScreen(level_, "help");
}

void HiveForm::playNext() {
    const Puzzle& puzzle = level_->puzzle();
    const auto next = [this, puzzle] {
        if (puzzle.source == Source::Fresh)
            start(Launch{puzzle.difficulty}.again());
        else
            loader_.check(Puzzle::ofFile(puzzle.file, puzzle.number + 1));
    };
    if (status().over() || level_->attempt().board().drops().empty())
        next();
    else
        askToAbandon(puzzle, next);
}

void HiveForm::goBack() {
    if (level_->puzzle().source == Source::Campaign)
        showLevels();
    else
        showScreen(level_->puzzle().source == Source::Draft ? editor_ : title_);
}

Status HiveForm::status() const {
    const Attempt& attempt = level_->attempt();
    return {attempt.board().full() ? Outcome::Won : Outcome::Playing, attempt.board().honey().size(),
            stepsInSeconds(attempt.seconds())};
}

void HiveForm::followAttention() {
    const bool shown = inPlay() && cards().empty() && isVisible() && !window()->isMinimized();
    level_->setWatched(shown && isActiveWindow());
    if (!shown || (!launch().watch && !status().over()))
        next_.stop();
    else if (!next_.isActive())
        next_.start();
}

void HiveForm::onMove() {
    const Puzzle& puzzle = level_->puzzle();
    followAttention();
    keepProgress();
    if (launch().watch || !status().over())
        return;
    if (puzzle.source == Source::Campaign) {
        keepCampaignWin(*this, puzzle, level_->attempt());
        return;
    }
    result_.reset(keepPuzzleWin(*this, puzzle, level_->attempt()));
    if (puzzle.hasNext())
        result_->addStayingButton(
            [fresh = puzzle.ranked()] { return fresh ? tr("Next Puzzle") : tr("Next Level"); },
            [this] { playNext(); });
    const auto back = [this] { goBack(); };
    result_->addButton(
        [draft = puzzle.source == Source::Draft] { return draft ? tr("Back to the Editor") : tr("Close"); },
        back);
    result_->setEscape(back);
}

void HiveForm::keepProgress() {
    if (!kept_ || !inPlay() || status().over())
        return;
    unfinished::keep(profile(), level_->puzzle(), *kept_, level_->attempt());
    kept_ = level_->attempt();
}

void HiveForm::advance() {
    const Puzzle& puzzle = level_->puzzle();
    const int number = puzzle.number;
    if (!status().over()) {
        level_->change([&](Attempt& attempt) {
            attempt.showSolution(puzzle.solution, attempt.board().drops().size() + 1);
        });
    } else if (result_) {
        result_->guard();
        cards().open(result_.release());
    } else if (launch().watch || puzzle.source != Source::Campaign) {
        // The computer gives away only the level that was asked for.
        goBack();
    } else if (number < kCampaignLevels) {
        play(Puzzle::ofCampaign(number + 1));
        level_->announce(tr("Level %1 passed!").arg(number));
    } else {
        showLevels();
        cards().open(makeCampaignEndCard(level_->attempt().board()));
    }
}

void HiveForm::escape() {
    if (!inPlay())
        welcome();
    else if (!level_->board().putBack())
        goBack();
}

HelpPage HiveForm::helpPage() const {
    const bool campaign = level_->puzzle().source == Source::Campaign;
    return editing() || (inPlay() && !campaign) ? HelpPage::More : HelpPage::Basics;
}

bool HiveForm::event(QEvent* event) {
    const bool handled = GameForm::event(event);
    const QEvent::Type type = event->type();
    if (!screens_)
        return handled;
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowActivate ||
        type == QEvent::WindowDeactivate)
        followAttention();
    // A time for the records is earned with the board in sight only while its clock runs.
    if (type == QEvent::WindowDeactivate && level_->puzzle().ranked() && !status().over())
        pause();
    if (type == QEvent::Hide)
        keepProgress();
    return handled;
}

} // namespace petka::hive
