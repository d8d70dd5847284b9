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
    /// The day's puzzle, which is the same for everyone; but one that the player has begun stays as it was.
    void makeDaily(QDate date, bool autoplay = false);
    /// If no solution is found the player is told so, and `ready` is not emitted.
    void check(const Puzzle& puzzle);
    void cancel() { task_.cancel(); }
    BackgroundTask& task() { return task_; }

signals:
    /// The puzzle has its solutions now.
    void ready(const petka::hive::Puzzle& puzzle);
    /// For a level that was refused.
    void editRequested(const petka::hive::Level& level);

private:
    void load(Text doing, std::function<Puzzle(const std::stop_token&)> source);
    void refuse(const Puzzle& puzzle);

    GameForm& form_;
    BackgroundTask task_{form_};
};

} // namespace petka::hive
