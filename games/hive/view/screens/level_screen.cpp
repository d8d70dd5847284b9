#include "games/hive/view/screens/level_screen.h"

#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/sounds.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/advice.h"

namespace petka::hive {
namespace {

constexpr int kSecondMs = 1000;
constexpr int kSecondsBetweenSaves = 10;

} // namespace

LevelScreen::LevelScreen(const GameForm& form)
    : form_(form), board_(new BoardView(attempt_.board(), form.sound())) {
    connect(board_, &BoardView::moved, this,
            [this](const Board& next) { change([&](Attempt& attempt) { attempt.play(next); }); });
    connect(board_, &BoardView::pencilled, this, &LevelScreen::pencil);
    connect(board_, &BoardView::refused, this, [this](Cell cell) {
        remark_ = [board = attempt_.board(), cell] { return refusalText(board, cell); };
        refresh();
    });
    setComb(board_);
    setSpokenName(board_, PHRASE("Hive", "The Hive"));
    buildSide();
    // Time is counted in timer ticks, so that a suspended process earns no hint.
    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &LevelScreen::tick);
    whenTranslated(this, [this] { refresh(); });
}

void LevelScreen::buildSide() {
    back_ = new WordButton([this] { return backCaption(); }, 26, [this] { emit backRequested(); });
    next_ = new WordButton(PHRASE("Hive", "NEXT"), 26, [this] { emit nextRequested(); });
    side().addWidget(back_, 0, Qt::AlignRight);
    side().addWidget(new WordButton(PHRASE("Hive", "RESTART"), 26, [this] { change(&Attempt::restart); }), 0,
                     Qt::AlignRight);
    side().addWidget(next_, 0, Qt::AlignRight);
    side().addStretch();
    side().addWidget(legend_);
    side().addStretch();
    time_->setAlignment(Qt::AlignCenter);
    side().addWidget(time_);
    undo_ = addButton(PHRASE("Hive", "Undo"), [this] { change(&Attempt::undo); });
    redo_ = addButton(PHRASE("Hive", "Redo"), [this] { change(&Attempt::redo); });
    side().addSpacing(12);
    hint_ = addButton([this] { return hintCaption(); }, [this] { takeHint(); });
    hint_->setProperty("role", "main");
    hint_->setStyleSheet(":disabled { color: #7D5E2E; }");
}

void LevelScreen::load(Puzzle puzzle, Attempt attempt) {
    puzzle_ = std::move(puzzle);
    attempt_ = std::move(attempt);
    delete stamp_;
    clock_.stop();
    msToTick_ = kSecondMs;
    back_->setText(backCaption());
    remark_ = {};
    setBackdrop(puzzle_.palette().backdrop);
    legend_->display(puzzle_.level.comb);
    board_->load(attempt_.board(), puzzle_.palette());
    board_->displayMarks(attempt_.marks());
    refresh();
}

void LevelScreen::stamp(int mark) {
    const int size = board_->height() / 3;
    stamp_ = form_.makeStamp(mark);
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
    const bool waited = attempt_.waitingForHint();
    attempt_.passSecond();
    if (waited && !attempt_.waitingForHint())
        form_.sound().play(soundOf(Cue::HintReady));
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
    if (attempt_.board() != before)
        remark_ = {};
    board_->setFocus();
    board_->display(attempt_.board());
    board_->displayMarks(attempt_.marks());
    refresh();
    emit moved();
}

void LevelScreen::takeHint() {
    std::optional<Hint> hint;
    change([&](Attempt& attempt) { hint = attempt.takeHint(puzzle_.solutions); });
    if (!hint)
        return;
    board_->explain(*hint);
    remark_ = [given = *hint] { return hintText(given); };
    refresh();
}

// This bypasses `change`, so that the bee stays in hand.
void LevelScreen::pencil(Cell cell) {
    attempt_.pencil(cell);
    board_->displayMarks(attempt_.marks());
    emit moved();
}

QString LevelScreen::backCaption() const {
    return puzzle_.source == Puzzle::Source::Campaign ? Words::tr("LEVELS") : Words::tr("BACK");
}

QString LevelScreen::hintCaption() const {
    if (attempt_.waitingForHint())
        //: %1 is the time left until the next hint, such as 0:30.
        return Words::tr("Hint in %1").arg(minutesAndSeconds(attempt_.hints().secondsLeft).mid(1));
    return Words::tr("Hint ready");
}

QString LevelScreen::adviceText() const {
    if (remark_)
        return remark_();
    if (!attempt_.board().wetLarvae().empty())
        return wetLarvaText();
    if (puzzle_.seenBefore)
        return seenBeforeText();
    return puzzle_.source == Puzzle::Source::Campaign ? lessonText(puzzle_.number) : QString();
}

void LevelScreen::refresh() {
    heading().setText(puzzle_.title(form_.info()));
    advice().setText(adviceText());
    next_->setVisible(puzzle_.hasNext());
    time_->setVisible(puzzle_.timed());
    undo_->setEnabled(attempt_.canUndo());
    redo_->setEnabled(attempt_.canRedo());
    refreshClock();
}

void LevelScreen::refreshClock() {
    const bool waiting = attempt_.waitingForHint();
    hint_->setText(hintCaption());
    hint_->setEnabled(!waiting);
    time_->setText(minutesAndSeconds(attempt_.seconds()));

    const bool running = clockRunning_ && (waiting || puzzle_.timed()) && !attempt_.board().full();
    if (running && !clock_.isActive()) {
        clock_.start(msToTick_);
        clockStarted_ = real_time::now();
    } else if (!running && clock_.isActive()) {
        msToTick_ = clock_.remainingTime();
        clock_.stop();
    }
}

void LevelScreen::keyPressEvent(QKeyEvent* event) {
    const auto [id, digit] = keyOf(*event, form_.keys());
    // Only the arrow keys repeat when held down.
    if (event->isAutoRepeat() &&
        QStringList{"drop", "next", "return", "pencil", "hint", "restart"}.contains(id))
        return;
    if (id == "hint")
        hint_->click();
    else if (id == "restart")
        change(&Attempt::restart);
    else if (digit)
        board_->takeByKey(*digit);
    else if (!pressFocusedButton(*this, *event) && !board_->act(id))
        event->ignore();
}

} // namespace petka::hive
