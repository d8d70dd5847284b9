#pragma once

#include "common/game/game_form.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/puzzles/worker.h"

namespace petka::hive {

/// Makes and solves puzzles off the GUI thread, with a card to cancel it if that takes noticeably long.
class PuzzleLoader : public QObject {
    Q_OBJECT

public:
    explicit PuzzleLoader(GameForm& form);

    /// A fresh puzzle, or today's, which is the same for everyone.
    void make(const Launch& launch);
    /// If no solution is found the player is told so, and `ready` is not emitted.
    void check(const Puzzle& puzzle);
    void cancel();

signals:
    /// The puzzle has its solution now.
    void ready(const petka::hive::Puzzle& puzzle);
    /// For a level that was refused.
    void editRequested(const petka::hive::Level& level);

private:
    void load(Text doing, std::function<Puzzle(const std::stop_token&)> source);
    void showBusy();
    void refuse(const Puzzle& puzzle, bool searchedAll);

    GameForm& form_;
    Text doing_;
    QTimer busyCardDelay_;
    Worker worker_;
};

} // namespace petka::hive
