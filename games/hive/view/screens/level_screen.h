#pragma once

#include "common/game/game_form.h"
#include "common/game/rivals/next_relative.h"
#include "common/paint/real_time.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/board/board_view.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/screens/dead_end_view.h"
#include "games/hive/view/screens/legend.h"
#include "games/hive/view/screens/narrator.h"
#include "games/hive/view/screens/screen.h"

#include <QPointer>

namespace petka::hive {

class LevelScreen : public Screen {
    Q_OBJECT

public:
    explicit LevelScreen(const GameForm& form);

    /// Shows the attempt. If the puzzle's Host lets the computer play, the computer starts to solve it.
    /// If `original` is true, the landscape is veiled in cream and Show Me is hidden.
    void load(Puzzle puzzle, Attempt attempt, bool original);
    void announce(const QString& words) override;
    /// The clock should run only while the player can see the board.
    void setClockRunning(bool running);

    const Puzzle& puzzle() const { return puzzle_; }
    const Attempt& attempt() const { return attempt_; }
    BoardView& board() const { return *board_; }
    /// Applies `edit` (a move, an undo or the like) to the attempt, unless the level is already won.
    void change(const std::function<void(Attempt&)>& edit);
    void undo();
    void redo();
    void restart();
    void eraseMarks();

    /// Counts one second of play.
    void passSecond();

    /// Stamps a win's school mark, such as a 5, on the corner of the board, until the next `load`.
    void stamp(int mark, bool aided);
    NextRelative& nextRelative() const { return *nextRelative_; }

signals:
    void moved();
    /// Emitted for each second that the clock has counted.
    void ticked();
    void backRequested();
    void nextRequested();
    void pauseRequested();
    void showMeRequested();
    void myTurnRequested();
    /// Asks for the attempt to be saved. Emitted after every ten seconds that the clock has counted.
    void saveDue();
    /// Emitted when a tick of the clock comes very late, such as after the computer has slept.
    void stalled();
    /// Emitted for a key or a click once the comb is won.
    void nudged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildSide();
    /// Tells a screen reader `news`, and then which level this is.
    void introduce(const QString& news = {});
    bool showing() const { return puzzle_.host->shows(); }
    bool waitsForHint() const;
    void useKey(QKeyEvent& event, const Press& key);
    void tick();
    QString backCaption() const;
    QString hintCaption() const;
    void takeHint();
    /// Shows a dead end of the hint in place of the legend, or the legend again if there is none.
    void showDeadEnd(const std::optional<Hint>& hint);
    void pencil(Cell cell);
    QString adviceText() const;
    void refresh();
    void refreshClock();

    const GameForm& form_;
    Puzzle puzzle_ = Puzzle::ofCampaign(1);
    Attempt attempt_{Board(puzzle_.level)};
    BoardView* board_;
    Narrator narrator_{*board_, attempt_};
    QAbstractButton* restart_ = nullptr;
    QAbstractButton* back_ = nullptr;
    QAbstractButton* next_ = nullptr;
    QPointer<QWidget> stamp_;
    Legend* legend_ = new Legend;
    DeadEndView* deadEnd_ = new DeadEndView;
    /// The text below the board that explains a hint or a refused drop. Cleared when the board changes.
    Text remark_;
    QLabel* time_ = makeLabel("figure");
    QAbstractButton* undo_ = nullptr;
    QAbstractButton* redo_ = nullptr;
    QPushButton* hint_ = nullptr;
    QPushButton* showMe_ = nullptr;
    QPushButton* myTurn_ = nullptr;
    QTimer clock_{this};
    real_time::Instant clockStarted_;
    int msToTick_ = 0;
    bool clockRunning_ = false;
    NextRelative* nextRelative_ = new NextRelative;
};

} // namespace petka::hive
