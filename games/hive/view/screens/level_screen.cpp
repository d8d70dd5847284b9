#include "games/hive/view/screens/level_screen.h"

#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/sounds.h"
#include "games/hive/view/board/words.h"

namespace petka::hive {
namespace {

constexpr int kSecondMs = 1000;
} // namespace

LevelScreen::LevelScreen(const GameForm& form)
    : form_(form), board_(new BoardView(attempt_.board(), form.sound())) {
    connect(board_, &BoardView::moved, this,
            [this](const Board& next) { change([&](Attempt& attempt) { attempt.play(next); }); });
    setComb(board_);
    setSpokenName(board_, PHRASE("Hive", "The Hive"));
    buildSide();
    // Counting ticks, not reading a clock, means that a stopped process earns no hint.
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
    time_->setAlignment(Qt::AlignCenter);
    side().addWidget(time_);
    undo_ = addButton(PHRASE("Hive", "Undo"), [this] { change(&Attempt::undo); });
    redo_ = addButton(PHRASE("Hive", "Redo"), [this] { change(&Attempt::redo); });
    side().addSpacing(12);
    hint_ = addButton([this] { return hintCaption(); },
                      [this] { change([this](Attempt& attempt) { attempt.showHint(puzzle_.solution); }); });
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
    board_->load(attempt_.board());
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
    if (std::chrono::milliseconds(sinceTick_.elapsed() - msToTick_) > GameLoop::kLongStall)
        emit stalled();
    const bool waited = attempt_.waitingForHint();
    attempt_.passSecond();
    if (waited && !attempt_.waitingForHint())
        form_.sound().play(soundOf(Cue::HintReady));
    msToTick_ = kSecondMs;
    refreshClock();
}

void LevelScreen::change(const std::function<void(Attempt&)>& edit) {
    if (attempt_.board().full())
        return;
    edit(attempt_);
    board_->setFocus();
    board_->display(attempt_.board());
    refresh();
    emit moved();
}

QString LevelScreen::backCaption() const {
    return puzzle_.source == Puzzle::Source::Campaign ? Words::tr("LEVELS") : Words::tr("BACK");
}

QString LevelScreen::hintCaption() const {
    if (attempt_.waitingForHint())
        //: %1 is the time left until the next hint, such as 0:30.
        return Words::tr("Hint in %1").arg(minutesAndSeconds(attempt_.hints().secondsLeft).mid(1));
    return attempt_.hintsRemain() ? Words::tr("Hint ready") : Words::tr("Repeat hint");
}

QString LevelScreen::lesson() const {
    switch (puzzle_.source == Puzzle::Source::Campaign ? puzzle_.number : 0) {
    case 1:
        return Words::tr("Drop each bee on an empty cell. Honey runs along its arrows; fill the whole comb.");
    case 2:
        return Words::tr(
            "Honey never crosses a gap. Click a bee to move it, or right-click to send it back.");
    case 3: return Words::tr("Start from a cell at the rim: which bee could reach it, and from where?");
    case 4: return Words::tr("No bee lands on honey. Place first the bee that stands in another's path.");
    case 5: return Words::tr("Honey stops at a bee that is already there.");
    default: return {};
    }
}

void LevelScreen::refresh() {
    heading().setText(puzzle_.title(form_.info()));
    advice().setText(lesson());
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
        sinceTick_.start();
    } else if (!running && clock_.isActive()) {
        msToTick_ = clock_.remainingTime();
        clock_.stop();
    }
}

void LevelScreen::keyPressEvent(QKeyEvent* event) {
    const auto [id, digit] = keyOf(*event, form_.keys());
    // Of the keys that are held down, only the arrows repeat.
    if (event->isAutoRepeat() && QStringList{"drop", "next", "return", "hint", "restart"}.contains(id))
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
