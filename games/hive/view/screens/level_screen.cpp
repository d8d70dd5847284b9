#include "games/hive/view/screens/level_screen.h"

#include "common/storage/player_aids.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/sounds.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/advice.h"
#include "games/hive/view/screens/places.h"
#include "games/hive/view/screens/speech.h"

namespace petka::hive {
namespace {

constexpr int kWordPixels = 24;
constexpr int kSecondMs = 1000;
constexpr int kSecondsBetweenSaves = 10;

} // namespace

LevelScreen::LevelScreen(const GameForm& form)
    : Screen(form.info().theme), form_(form), board_(new BoardView(attempt_.board(), form.sound())) {
    connect(board_, &BoardView::moved, this,
            [this](const Board& next) { change([&](Attempt& attempt) { attempt.play(next); }); });
    connect(board_, &BoardView::pencilled, this, &LevelScreen::pencil);
    connect(board_, &BoardView::refused, this, [this](Cell cell) {
        remark_ = [board = attempt_.board(), cell] { return refusalText(board, cell); };
        narrator_.tell(Words::tr("The bee did not land."));
        narrator_.tell(remark_());
        refresh();
    });
    connect(board_, &BoardView::nudged, this, &LevelScreen::nudged);
    connect(board_, &BoardView::handChanged, this, [this] {
        if (const std::optional<Cell> cell = board_->hand().cell)
            deadEnd_->pointAt(*cell);
    });
    setComb(board_);
    buildSide();
    // Time is counted in timer ticks, so that a suspended process earns no hint.
    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &LevelScreen::tick);
    whenTranslated(this, [this] {
        refresh();
        introduce();
    });
}

void LevelScreen::buildSide() {
    auto* pause = new Pill(form_.info().theme, {}, Symbol::Pause);
    pause->setObjectName("pause-button");
    setSpokenName(pause, PHRASE("Round", "Pause"));
    connect(pause, &QAbstractButton::clicked, this, &LevelScreen::pauseRequested);
    corner().addWidget(nextRelative_);
    addToCorner(pause);

    back_ = new WordButton(
        Symbol::Back, [this] { return backCaption(); }, kWordPixels, [this] { emit backRequested(); });
    restart_ = new WordButton(Symbol::Again, PHRASE("Hive", "RESTART"), kWordPixels, [this] { restart(); });
    next_ =
        new WordButton(Symbol::Next, PHRASE("Hive", "NEXT"), kWordPixels, [this] { emit nextRequested(); });
    side().addWidget(back_, 0, Qt::AlignRight);
    side().addWidget(restart_, 0, Qt::AlignRight);
    side().addWidget(next_, 0, Qt::AlignRight);
    side().addStretch();
    side().addWidget(legend_);
    side().addWidget(deadEnd_);
    side().addStretch();
    time_->setAlignment(Qt::AlignCenter);
    auto* steps = makeLayout<QHBoxLayout>(nullptr, 0);
    side().addLayout(steps);
    undo_ = addIconButton(*steps, drawingOf(Symbol::Undo), PHRASE("Hive", "Undo"), [this] { undo(); });
    steps->addWidget(time_, 1);
    redo_ = addIconButton(*steps, drawingOf(Symbol::Redo), PHRASE("Hive", "Redo"), [this] { redo(); });
    showMe_ = addButton(Symbol::Eye, PHRASE("Stages", "Show Me"), [this] { emit showMeRequested(); });
    myTurn_ = addButton(Symbol::Person, PHRASE("Stages", "My Turn"), [this] { emit myTurnRequested(); });
    myTurn_->setProperty("role", "main");
    hint_ = addButton(Symbol::Bulb, [this] { return hintCaption(); }, [this] { takeHint(); });
    hint_->setProperty("role", "main");
    hint_->setStyleSheet(":disabled { color: #7D5E2E; }");
}

void LevelScreen::load(Puzzle puzzle, Attempt attempt, bool original) {
    puzzle_ = std::move(puzzle);
    attempt_ = std::move(attempt);
    delete stamp_;
    clock_.stop();
    msToTick_ = kSecondMs;
    back_->setText(backCaption());
    remark_ = {};
    Place place = placeOf(puzzle_);
    if (original) {
        place.veil = kCream;
        place.drift.count = 0;
    }
    setPlace(place, puzzle_.palette().backdrop);
    showDeadEnd({});
    legend_->display(puzzle_.level.comb);
    board_->load(attempt_.board(), puzzle_.palette(), place.drift);
    board_->displayMarks(attempt_.marks());
    const bool watched = puzzle_.host->computerPlays();
    if (watched)
        board_->letComputerPlay(puzzle_.solutions.first);
    for (QWidget* forPlayer : std::initializer_list<QWidget*>{restart_, undo_, time_, redo_, hint_})
        forPlayer->setVisible(!watched);
    next_->setVisible(puzzle_.hasNext() && !watched);
    // The moves in a draft are not saved, so Show Me would lose them.
    showMe_->setVisible(!original && puzzle_.source != Puzzle::Source::Draft && !watched);
    myTurn_->setVisible(showing());
    refresh();
    introduce();
    board_->setFocus();
}

void LevelScreen::introduce(const QString& news) {
    const KeyMap& keys = form_.keys();
    board_->setAccessibleDescription(
        //: For a screen reader. %1 to %4 are keys.
        Words::tr(
            "The arrows choose a cell. %1 takes the next bee, %2 drops it, %3 sends it back, and %4 reads "
            "the whole board. Neighbours in a row are two columns apart, and a diagonal step is one row "
            "and one column.")
            .arg(keys.label("next"), keys.label("drop"), keys.label("return"), keys.label("read")));
    narrator_.introduce({news, heading().text() + '.', adviceText()});
}

void LevelScreen::announce(const QString& words) {
    Screen::announce(words);
    introduce(words);
}

void LevelScreen::stamp(int mark, bool aided) {
    const int size = board_->height() / 3;
    stamp_ = form_.makeStamp(mark, aided);
    stamp_->setParent(board_);
    stamp_->setGeometry(board_->width() - size, 0, size, size);
    stamp_->show();
}

void LevelScreen::setClockRunning(bool running) {
    clockRunning_ = running;
    refreshClock();
}

void LevelScreen::tick() {
    const std::chrono::nanoseconds waited =
        real_time::between(clockStarted_, real_time::now(), GameLoop::kLongStall);
    if (waited - std::chrono::milliseconds(msToTick_) > GameLoop::kLongStall)
        emit stalled();
    passSecond();
}

void LevelScreen::passSecond() {
    const bool waited = waitsForHint();
    attempt_.passSecond();
    emit ticked();
    if (waited && !waitsForHint()) {
        form_.sound().play(soundOf(Cue::HintReady));
        narrator_.tell(hintCaption() + '.');
    }
    msToTick_ = kSecondMs;
    refreshClock();
    if (attempt_.seconds() % kSecondsBetweenSaves == 0)
        emit saveDue();
}

void LevelScreen::change(const std::function<void(Attempt&)>& edit) {
    if (attempt_.board().full())
        return;
    const Board before = attempt_.board();
    edit(attempt_);
    if (attempt_.board() != before) {
        remark_ = {};
        showDeadEnd({});
    }
    board_->setFocus();
    board_->display(attempt_.board());
    board_->displayMarks(attempt_.marks());
    refresh();
    narrator_.tell();
    emit moved();
}

void LevelScreen::undo() {
    narrator_.tell(attempt_.canUndo() ? Words::tr("Move undone.") : Words::tr("There is nothing to undo."));
    change(&Attempt::undo);
}

void LevelScreen::redo() {
    narrator_.tell(attempt_.canRedo() ? Words::tr("Move redone.") : Words::tr("There is nothing to redo."));
    change(&Attempt::redo);
}

void LevelScreen::restart() {
    narrator_.tell(Words::tr("Level restarted."));
    change(&Attempt::restart);
}

void LevelScreen::eraseMarks() {
    narrator_.tell(Words::tr("Pencil marks erased."));
    change(&Attempt::eraseMarks);
}

bool LevelScreen::waitsForHint() const {
    return attempt_.waitingForHint() && !aidsOf(form_.profile()).noHurry;
}

void LevelScreen::takeHint() {
    if (waitsForHint()) {
        narrator_.tell(hintCaption() + '.');
        return;
    }
    std::optional<Hint> hint;
    change([&](Attempt& attempt) {
        attempt.skipWaitForHint();
        hint = attempt.takeHint(puzzle_.solutions);
    });
    if (!hint)
        return;
    board_->explain(*hint);
    showDeadEnd(hint);
    remark_ = [given = *hint] { return hintText(given); };
    narrator_.tell(Words::tr("Hint: %1").arg(remark_()) + ' ' + speech::hintMarks(*hint));
    refresh();
}

void LevelScreen::showDeadEnd(const std::optional<Hint>& hint) {
    deadEnd_->explain(hint, puzzle_.palette());
    legend_->setVisible(!deadEnd_->shown());
    update();
}

// This bypasses `change`, so that the bee stays in hand.
void LevelScreen::pencil(Cell cell) {
    attempt_.pencil(cell);
    board_->displayMarks(attempt_.marks());
    narrator_.tell();
    emit moved();
}

QString LevelScreen::backCaption() const {
    return puzzle_.source == Puzzle::Source::Campaign ? Words::tr("LEVELS") : Words::tr("BACK");
}

QString LevelScreen::hintCaption() const {
    if (waitsForHint())
        //: %1 is the time left until the next hint, such as 0:30.
        return Words::tr("Hint in %1").arg(minutesAndSeconds(attempt_.hints().secondsLeft).mid(1));
    return Words::tr("Hint ready");
}

QString LevelScreen::adviceText() const {
    if (remark_)
        return remark_();
    if (showing())
        return Words::tr("Watch where each bee goes, and in which order. This counts as a hint.");
    if (!attempt_.board().wetLarvae().empty())
        return wetLarvaText();
    if (puzzle_.seenBefore)
        return seenBeforeText();
    return puzzle_.source == Puzzle::Source::Campaign ? lessonText(puzzle_.number) : QString();
}

void LevelScreen::refresh() {
    heading().setText(puzzle_.title(form_.info()));
    update(); // The panels behind the heading and the advice depend on their texts.
    advice().setText(adviceText());
    undo_->setEnabled(attempt_.canUndo());
    redo_->setEnabled(attempt_.canRedo());
    refreshClock();
}

void LevelScreen::refreshClock() {
    const bool waiting = waitsForHint();
    hint_->setText(hintCaption());
    hint_->setEnabled(!waiting);
    time_->setText(puzzle_.timed() ? minutesAndSeconds(attempt_.seconds()) : QString());

    const bool running = clockRunning_ && (waiting || puzzle_.timed()) && board_->takesInput();
    if (running && !clock_.isActive()) {
        clock_.start(msToTick_);
        clockStarted_ = real_time::now();
    } else if (!running && clock_.isActive()) {
        msToTick_ = clock_.remainingTime();
        clock_.stop();
    }
}

void LevelScreen::keyPressEvent(QKeyEvent* event) {
    const Press key = keyOf(*event, form_.keys());
    // Only the arrow keys repeat when held down.
    const bool repeats = event->isAutoRepeat() && !key.control.isEmpty() && !arrowOf(key.control);
    if (!repeats && !useButtons(*event, key.control))
        useKey(*event, key);
}

void LevelScreen::useKey(QKeyEvent& event, const Press& key) {
    const Hand before = board_->hand();
    if (key.control == "read") {
        narrator_.tell(speech::survey(attempt_).join(' '));
    } else if (key.control == "drop" && showing()) {
        emit myTurnRequested();
    } else if (key.control == "drop" && attempt_.board().full()) {
        emit nudged();
        return;
    } else if (key.control == "hint" && board_->takesInput()) {
        takeHint();
    } else if (key.control == "restart" && board_->takesInput()) {
        restart();
    } else if (key.digit) {
        board_->takeByKey(*key.digit);
    } else if (!board_->act(key.control)) {
        event.ignore();
        return;
    }
    board_->setFocus();
    const bool metEdge = arrowOf(key.control) && board_->hand().cell == before.cell;
    if (metEdge && (before.bee || !leaveComb(event, *back_)))
        narrator_.tell(Words::tr("The edge of the comb."));
}

} // namespace petka::hive
