// What a save costs the GUI thread when the profile is as large as years of play could make it.
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "tests/support/showcase.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace petka::bench {
namespace {

constexpr int kDailyPuzzles = 42'000;
constexpr int kPauseBetweenMovesMs = 20;

/// A move, and the turn of the event loop that starts its save and paints it. Earlier saves are under way.
void hiveMove(benchmark::State& state) {
    test::Showcase app(MainWindow::kDefaultSize);
    for (int day = 0; day < kDailyPuzzles; ++day)
        hive::daily::pass(app.profile, QDate(1900, 1, 1).addDays(day));
    app.household.flush();
    hive::LevelScreen& screen =
        static_cast<hive::HiveForm&>(app.window.openGame(*findGame("hive"), Launch{"1"})).level();
    QApplication::processEvents();

    std::vector<double> ms;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        screen.change([&](hive::Attempt& attempt) {
            attempt.showSolution(screen.puzzle().solutions.first, (ms.size() + 1) % 2);
        });
        QApplication::processEvents();
        ms.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(ms.back() / 1000);
        QThread::msleep(kPauseBetweenMovesMs);
    }
    std::ranges::sort(ms);
    state.counters["p95_ms"] = ms[ms.size() * 95 / 100];
    state.counters["worst_ms"] = ms.back();
    state.counters["profile_KB"] = static_cast<double>(QFileInfo(app.household.path()).size()) / 1000;
}
BENCHMARK(hiveMove)
    ->Name("saving/hive-move")
    ->Iterations(300)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace petka::bench
