#pragma once

#include "common/audio/sound.h"
#include "common/paint/game_loop.h"
#include "common/paint/playfield.h"
#include "games/hive/view/board/board_painter.h"

namespace petka::hive {

/// Shows a board, and turns clicks, drags and keys into moves. It reports each move by `moved`.
class BoardView : public Playfield {
    Q_OBJECT

public:
    BoardView(const Board& board, Sound& sound);

    void load(const Board& board, const Palette& palette);
    /// Shows another board of the same level, and empties the hand.
    void display(const Board& board);
    void displayMarks(const PencilMarks& marks);
    void explain(const Hint& hint);
    /// Handles the control with this id. Returns false if the control does not apply to the board.
    bool act(const QString& control);
    void takeByKey(int bee);
    /// Returns the bee in hand to the tray. Returns false if no bee was in hand.
    bool putBack();

    const Hand& hand() const { return hand_; }
    const CombGeometry& geometry() const { return painter_.geometry(); }

signals:
    void moved(const petka::hive::Board& next);
    /// Emitted when the player tries to drop a bee on a cell where it cannot land.
    void refused(petka::hive::Cell cell);
    void pencilled(petka::hive::Cell cell);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { follow(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow(const QMouseEvent& event);
    void useKeyboard();
    void take(int bee);
    void takeNext();
    void useCell(Cell cell);
    /// Returns the bee in hand, or else the bee under the cursor, to the tray. False if there is neither.
    bool sendBack();
    void pencil();

    Board board_;
    Sound& sound_;
    BoardPainter painter_;
    GameLoop loop_;
    Hand hand_;
    /// The position of the mouse press that picked up the bee in hand.
    std::optional<QPointF> grabbedAt_;
    int wantedX_ = 0;
};

} // namespace petka::hive
