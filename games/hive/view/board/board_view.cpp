#include "games/hive/view/board/board_view.h"

#include "games/hive/view/board/sounds.h"

#include <QMouseEvent>

namespace petka::hive {
namespace {

/// A mouse release further than this from its press ends a drag. A nearer release is a click.
constexpr double kDragUnits = 22;

} // namespace

BoardView::BoardView(const Board& board, Sound& sound)
    : Playfield(BoardPainter::kWorld, [this](Canvas& canvas) { painter_.paint(canvas, hand_); }),
      board_(board), sound_(sound), painter_(board), loop_(*this, [this](std::chrono::nanoseconds elapsed) {
          advance(std::chrono::duration<double>(elapsed).count());
      }) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
}

void BoardView::load(const Board& board, const Palette& palette, const Drift& drift) {
    board_ = board;
    painter_ = BoardPainter(board, palette, drift);
    hand_ = {};
    computer_.reset();
    forgetArt();
}

void BoardView::letComputerPlay(const std::vector<Drop>& drops) {
    computer_.emplace(board_, geometry(), ComputerHand::movesFor(drops));
    unsetCursor();
}

void BoardView::setPaused(bool paused) {
    paused_ = paused;
    if (!paused)
        wake();
}

void BoardView::wake() {
    painter_.stir();
    refreshChanges();
    if (isVisible())
        loop_.start();
}

void BoardView::advance(double seconds) {
    painter_.advance(seconds);
    refreshChanges();
    if (!computer_ || paused_ || board_.full()) {
        if (paused_ || reducedMotion() || !isActiveWindow() ? !painter_.moving() : painter_.resting())
            loop_.stop();
        return;
    }
    const std::optional<ComputerHand::Move::Kind> click = computer_->advance(seconds);
    const Hand before = std::exchange(hand_, computer_->hand());
    painter_.stir();
    if (click == ComputerHand::Move::Kind::Take) {
        sound_.play(soundOf(Cue::Taken));
        emit handChanged();
    } else if (click) {
        painter_.flowTo(computer_->board(), before);
        emit moved(computer_->board());
    }
}

void BoardView::display(const Board& board) {
    if (board.full())
        sound_.play(soundOf(Cue::Won));
    else if (board != board_)
        sound_.play(soundOf(board.drops().size() < board_.drops().size() ? Cue::Returned : Cue::Dropped));
    painter_.flowTo(board, hand_);
    hand_.bee.reset();
    hand_.inspecting = false;
    board_ = board;
    if (board.full())
        painter_.celebrate();
    wake();
}

void BoardView::displayMarks(const PencilMarks& marks) {
    painter_.setMarks(marks);
    wake();
}

void BoardView::explain(const Hint& hint) {
    painter_.explain(hint);
    wake();
}

void BoardView::take(int bee) {
    if (!board_.inTray(bee))
        emit moved(board_.lifted(bee));
    hand_.bee = bee;
    sound_.play(soundOf(Cue::Taken));
    emit handChanged();
}

void BoardView::takeNext() {
    const auto count = static_cast<int>(board_.level().bees.size());
    for (int step = 1; step <= count; ++step) {
        if (const int bee = (hand_.bee.value_or(-1) + step) % count; board_.inTray(bee)) {
            take(bee);
            return;
        }
    }
}

void BoardView::useCell(Cell cell) {
    if (const std::optional<Board> next = hand_.bee ? board_.dropped({*hand_.bee, cell}) : std::nullopt) {
        emit moved(*next);
    } else if (const std::optional<int> placed = board_.slot(cell).bee; placed && !hand_.bee) {
        take(*placed);
    } else if (hand_.bee) {
        painter_.refuse(cell);
        sound_.play(soundOf(Cue::Refused));
        wake();
        emit refused(cell);
    }
}

bool BoardView::putBack() {
    if (!takesInput() || !std::exchange(hand_.bee, {}))
        return false;
    wake();
    emit handChanged();
    return true;
}

bool BoardView::sendBack() {
    if (putBack())
        return true;
    const std::optional<int> placed = hand_.cell ? board_.slot(*hand_.cell).bee : std::nullopt;
    if (placed)
        emit moved(board_.lifted(*placed));
    return placed.has_value();
}

void BoardView::pencil() {
    if (!hand_.cell || board_.occupied().has(*hand_.cell))
        return;
    sound_.play(soundOf(Cue::Painted));
    emit pencilled(*hand_.cell);
}

void BoardView::useKeyboard() {
    hand_.pointer.reset();
    if (!hand_.cell) {
        hand_.cell = board_.level().comb.cells().first();
        wantedX_ = hand_.cell->x();
    }
}

void BoardView::takeByKey(int bee) {
    if (!takesInput() || bee >= std::ssize(board_.level().bees))
        return;
    if (!hand_.pointer || !hand_.cell)
        useKeyboard();
    take(bee);
    wake();
}

bool BoardView::act(const QString& control) {
    const std::optional<QPoint> arrow = arrowOf(control);
    if (!takesInput() || (!arrow && !QStringList{"drop", "next", "return", "pencil"}.contains(control)))
        return false;
    useKeyboard();
    const Cell cell = hand_.cell.value_or(Cell());
    if (arrow) {
        const Cell next = cellToward(board_.level().comb.cells(), cell, *arrow, wantedX_);
        hand_.inspecting = true;
        hand_.cell = next;
        wantedX_ = arrow->y() == 0 ? next.x() : wantedX_;
    } else if (control == "return") {
        sendBack();
    } else if (control == "pencil") {
        pencil();
    } else if (control == "next" || (!hand_.bee && !board_.slot(cell).bee)) {
        takeNext();
    } else {
        useCell(cell);
    }
    wake();
    emit handChanged();
    return true;
}

void BoardView::follow(const QMouseEvent& event) {
    if (computer_)
        return;
    const QPointF at = viewport().toWorld(event.position());
    const std::optional<Cell> cell = geometry().cellAt(at);
    hand_.inspecting = hand_.inspecting || cell != hand_.cell;
    hand_.pointer = at;
    if (std::exchange(hand_.cell, cell) != cell && cell)
        emit handChanged();
    wantedX_ = cell.value_or(Cell()).x();
    wake();
    const std::optional<int> index = BoardPainter::trayIndexAt(at, board_.level());
    const bool overBee = (index && board_.inTray(*index)) || (cell && board_.slot(*cell).bee);
    setCursor(overBee && !hand_.bee ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    follow(*event);
    if (board_.full())
        emit nudged();
    if (!takesInput())
        return;
    const QPointF at = viewport().toWorld(event->position());
    const std::optional<int> before = hand_.bee;
    if (event->button() == Qt::RightButton && !sendBack())
        pencil();
    else if (event->button() != Qt::LeftButton)
        return;
    else if (const std::optional<int> index = BoardPainter::trayIndexAt(at, board_.level());
             index && board_.inTray(*index) && index != before)
        take(*index);
    else if (index)
        putBack();
    else if (hand_.cell)
        useCell(*hand_.cell);
    grabbedAt_ = hand_.bee && hand_.bee != before ? std::optional(at) : std::nullopt;
    wake();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    follow(*event);
    const std::optional<QPointF> from = std::exchange(grabbedAt_, {});
    if (!from || !hand_.bee || !takesInput() ||
        QLineF(*from, viewport().toWorld(event->position())).length() < kDragUnits)
        return;
    if (hand_.cell)
        useCell(*hand_.cell);
    putBack();
}

} // namespace petka::hive
