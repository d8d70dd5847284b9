#pragma once

#include "common/game/game_form.h"
#include "common/paint/real_time.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/board/board_view.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/screens/legend.h"
#include "games/hive/view/screens/screen.h"

#include <QPointer>

namespace petka::hive {

/// One puzzle being played: the board, its buttons, and the clock.
class LevelScreen : public Screen {
    Q_OBJECT

public:
    explicit LevelScreen(const GameForm& form);

    void load(Puzzle puzzle, Attempt attempt);
    /// The clock runs only while the player can see the board.
    void setClockRunning(bool running);

    const Puzzle& puzzle() const { return puzzle_; }
    const Attempt& attempt() const { return attempt_; }
    BoardView& board() const { return *board_; }
    /// Applies a move, an undo or the like, unless the level is won.
    void change(const std::function<void(Attempt&)>& edit);

    /// Counts one second of play. The clock calls this.
    void passSecond();

    /// Stamps the mark of a win onto the comb, where it stays until the next `load`.
    void stamp(int mark);

signals:
    void moved();
    void backRequested();
    void nextRequested();
    /// The clock has run for ten seconds more.
    void saveDue();
    /// The process was stopped, or the computer slept, while the clock ran.
    void stalled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildSide();
    void tick();
    QString backCaption() const;
    QString hintCaption() const;
    void takeHint();
    void pencil(Cell cell);
    QString adviceText() const;
    void refresh();
    void refreshClock();

    const GameForm& form_;
    Puzzle puzzle_ = Puzzle::ofCampaign(1);
    Attempt attempt_{Board(puzzle_.level)};
    BoardView* board_;
    QAbstractButton* back_ = nullptr;
    QAbstractButton* next_ = nullptr;
    QPointer<QWidget> stamp_;
    Legend* legend_ = new Legend;
    /// Answers what the player has just done, until the next move.
    Text remark_;
    QLabel* time_ = makeLabel("figure");
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* hint_ = nullptr;
    QTimer clock_{this};
    real_time::Instant clockStarted_;
    int msToTick_ = 0;
    bool clockRunning_ = false;
};

} // namespace petka::hive
