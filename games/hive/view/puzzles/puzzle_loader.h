#pragma once

#include "games/hive/view/puzzles/background_task.h"
#include "games/hive/view/puzzles/puzzle.h"

namespace petka::hive {

/// Makes and solves puzzles off the GUI thread, with a card to cancel it if that takes noticeably long.
class PuzzleLoader : public QObject {
    Q_OBJECT

public:
    explicit PuzzleLoader(GameForm& form) : form_(form) {}

    void makeFresh(const Launch& launch, bool withSpecialCells);
    /// Generates the daily puzzle for `date`, and solves it like `check`. A puzzle already begun is reused.
    void makeDaily(QDate date, Host& host = rankedHost());
    /// Solves the puzzle in the background, then emits `ready`, or shows a card if no solution is found.
    void check(const Puzzle& puzzle);
    void cancel() { task_.cancel(); }
    BackgroundTask& task() { return task_; }

signals:
    /// The solver has found the puzzle's solutions, so it can be played.
    void ready(const petka::hive::Puzzle& puzzle);
    /// The player wants to open in the editor a level for which no solution was found.
    void editRequested(const petka::hive::Level& level);

private:
    void load(Text doing, std::function<Puzzle(const std::stop_token&)> source);
    void refuse(const Puzzle& puzzle);

    GameForm& form_;
    BackgroundTask task_{form_};
};

} // namespace petka::hive
