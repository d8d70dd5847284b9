#pragma once

#include "common/ui/game_form.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/board_view.h"

namespace petka::hive {

/// One level being played: the board, its buttons, and the hint clock.
class LevelScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    struct Listener {
        std::function<void()> moved;
        std::function<void()> levelsRequested;
    };

    LevelScreen(const KeyMap& keys, Sound& sound, Listener listener);

    void load(int number, Attempt attempt);
    /// Shows "Level N passed!" for a moment.
    void announcePassed(int number);
    /// The hint clock runs only while the player can see the board.
    void setWatched(bool watched);

    int number() const { return number_; }
    const Attempt& attempt() const { return attempt_; }
    BoardView& board() const { return *board_; }
    /// Applies a move, an undo or the like, unless the level is won.
    void change(const std::function<void(Attempt&)>& edit);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildSide();
    QString lesson() const;
    void refresh();
    void refreshHint();

    const KeyMap& keys_;
    Listener listener_;
    int number_ = 1;
    Attempt attempt_;
    BoardView* board_;
    QLabel* title_ = makeLabel("title");
    QLabel* banner_ = makeLabel("cheer");
    QLabel* lesson_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* hint_ = new QPushButton;
    QTimer clock_{this};
    QTimer bannerTimer_{this};
    int msToTick_ = 0;
    bool watched_ = false;
};

} // namespace petka::hive
