#pragma once

#include "common/ui/game_form.h"
#include "games/hive/view/puzzle.h"
#include "games/hive/view/worker.h"

namespace petka::hive {

/// Makes and solves puzzles off the GUI thread, with a card to cancel it if that takes more than a blink.
class PuzzleLoader : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    struct Listener {
        std::function<void(const Puzzle&)> ready;        ///< with its solution
        std::function<void(const Level&)> editRequested; ///< for a level that was refused
    };

    PuzzleLoader(GameForm& form, Listener listener);

    /// A fresh puzzle, or today's, which is the same for everyone.
    void make(const Launch& launch);
    /// If no solution is found the player is told so, and `ready` is not called.
    void check(const Puzzle& puzzle);
    void cancel();

private:
    void load(Text doing, std::function<Puzzle(const std::stop_token&)> source);
    void showBusy();
    void refuse(const Puzzle& puzzle, bool searchedAll);

    GameForm& form_;
    Listener listener_;
    Text doing_;
    QTimer blink_;
    Worker worker_;
};

} // namespace petka::hive
