#pragma once

#include "common/audio/sound.h"
#include "common/paint/game_loop.h"
#include "common/paint/playfield.h"
#include "games/hive/view/board/computer_hand.h"

namespace petka::hive {

/// Shows a board, and turns clicks, drags and keys into moves, which it emits as `moved`.
class BoardView : public Playfield {
    Q_OBJECT

public:
    BoardView(const Board& board, Sound& sound);

    /// The view is transparent: its parent paints the Place, and the view adds that place's `drift`.
    void load(const Board& board, const Palette& palette, const Drift& drift);
    /// Shows another board of the same level, and lets go of any bee that the player has picked up.
    void display(const Board& board);
    void displayMarks(const PencilMarks& marks);
    void explain(const Hint& hint);
    /// Performs a control such as "left" or "drop". Returns false if it is ignored, as after a win.
    bool act(const QString& control);
    void takeByKey(int bee);
    /// Puts the bee that the player has picked up back among the unplaced ones. False if none is held.
    bool putBack();

    /// Lets the computer make these drops, and ignores the player's input, until the next `load`.
    void letComputerPlay(const std::vector<Drop>& drops);
    bool computerPlays() const { return computer_.has_value(); }
    bool takesInput() const { return !board_.full() && !computer_; }
    /// A pause stops the computer's hand and the idle motion.
    void setPaused(bool paused);
    /// Moves the honey and the computer's hand on by `seconds`. The loop calls this once a frame.
    void advance(double seconds);

    const Hand& hand() const { return hand_; }
    /// Whether the view has stopped asking for frames.
    bool isAsleep() const { return !loop_.running(); }
    const CombGeometry& geometry() const { return painter_.geometry(); }

signals:
    void moved(const petka::hive::Board& next);
    /// Emitted when the player tries to drop a bee on a cell where it cannot land.
    void refused(petka::hive::Cell cell);
    void pencilled(petka::hive::Cell cell);
    /// Emitted when the cursor has gone to another cell, or a bee has been picked up or put back.
    void handChanged();
    /// Emitted for a click on a comb that is won.
    void nudged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { follow(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { wake(); }
    void hideEvent(QHideEvent* /*event*/) override { loop_.stop(); }

private:
    /// Shows a change, and starts the idle motion again.
    void wake();
    void follow(const QMouseEvent& event);
    void useKeyboard();
    void take(int bee);
    void takeNext();
    void useCell(Cell cell);
    /// Returns a bee to the tray: the held bee first, then the bee under the cursor. False if none moved.
    bool sendBack();
    void pencil();

    Board board_;
    Sound& sound_;
    BoardPainter painter_;
    GameLoop loop_;
    Hand hand_;
    std::optional<ComputerHand> computer_;
    bool paused_ = true;
    /// Where the mouse press that picked up a bee was, until the button is released.
    std::optional<QPointF> grabbedAt_;
    int wantedX_ = 0;
};

} // namespace petka::hive
