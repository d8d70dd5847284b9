#pragma once

#include "common/audio/sound.h"
#include "common/paint/game_loop.h"
#include "common/paint/playfield.h"
#include "games/hive/view/board/board_painter.h"

namespace petka::hive {

/// The tray and the comb. It turns clicks, drags and keys into moves, and shows whatever position it is
/// given.
class BoardView : public Playfield {
    Q_OBJECT

public:
    BoardView(const Board& board, Sound& sound);

    /// Starts a level.
    void load(const Board& board, const Palette& palette);
    /// Goes to another position of the same level, with an empty hand.
    void display(const Board& board);
    void displayMarks(const PencilMarks& marks);
    /// Shows the reason for the position on display.
    void explain(const Hint& hint);
    /// Acts on one of the game's controls; false if it is none of the board's.
    bool act(const QString& control);
    /// Takes a bee in hand, from the tray or the comb.
    void takeByKey(int bee);
    /// False if no bee was in hand.
    bool putBack();

    const Hand& hand() const { return hand_; }
    const CombGeometry& geometry() const { return painter_.geometry(); }

signals:
    void moved(const petka::hive::Board& next);
    /// The bee in hand was not dropped there.
    void refused(petka::hive::Cell cell);
    void pencilled(petka::hive::Cell cell);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow(const QMouseEvent& event);
    void useKeyboard();
    std::optional<int> trayPlaceAt(QPointF point) const;
    void take(int bee);
    void takeNext();
    void useCell(Cell cell);
    /// False if there was no bee to send back.
    bool sendBack();
    void pencil();

    Board board_;
    Sound& sound_;
    BoardPainter painter_;
    GameLoop loop_;
    Hand hand_;
    std::optional<QPointF> grabbedAt_; ///< where the press that took the bee in hand was
    int wantedX_ = 0;
};

} // namespace petka::hive
