#include "tests/bench/frames.h"
#include "tests/support/showcase.h"

#include <QThreadPool>

#include <malloc.h>

namespace petka::bench {
namespace {

/// The heap in use on the home page, where no game holds any art.
double kibInUse(test::Showcase& app) {
    app.window.goHome();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QThreadPool::globalInstance()->waitForDone(); // ends the pool's threads, each of which has cached fonts
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

/// Reports by how much the heap has grown over the iterations of `work`, after a tenth as many to warm up.
void watchHeap(benchmark::State& state, test::Showcase& app, const std::function<void()>& work) {
    const auto turn = [&work] {
        work();
        // As the event loop would. Left to pile up, these stretch Qt's lists, which never shrink.
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    for (benchmark::IterationCount warmUp = 0; warmUp < state.max_iterations / 10; ++warmUp)
        turn();
    const double before = kibInUse(app);
    while (state.KeepRunning())
        turn();
    state.counters["before_KiB"] = before;
    state.counters["growth_KiB"] = kibInUse(app) - before;
}

void switchGames(benchmark::State& state) {
    test::Showcase app(MainWindow::kDefaultSize);
    for (const GameInfo& game : catalog())
        app.watch(game.id, game.hasCampaign() ? game.campaign.stages.front().mode.id : game.modes.front().id,
                  1);
    std::size_t next = 0;
    watchHeap(state, app, [&] {
        if (const std::size_t page = next++ % (catalog().size() + 1); page < catalog().size())
            app.window.openGame(catalog()[page]);
        else
            app.window.goHome();
        QApplication::processEvents();
    });
}
BENCHMARK(switchGames)->Name("memory/switching")->Iterations(1000)->Unit(benchmark::kMillisecond);

/// An iteration is a second of play, and one frame is painted in each.
void playOn(benchmark::State& state, const char* game, const char* mode) {
    test::Showcase app(MainWindow::kDefaultSize);
    Seed seed = 0;
    watchHeap(state, app, [&] {
        if (app.window.currentForm() == nullptr || !app.play(kFramesPerSecond))
            app.watch(game, mode, ++seed);
        app.paint();
    });
}

} // namespace

void addHoursOfPlay() {
    for (const auto& [game, mode] : {std::pair<const char*, const char*>{"bubbles", "marathon"},
                                     {"adventures", "resit"},
                                     {"tetris", "duel"},
                                     {"eat", "endless"}})
        benchmark::RegisterBenchmark(qPrintable(QString("memory/hour/") + mode), playOn, game, mode)
            ->Iterations(3600)
            ->Unit(benchmark::kMillisecond);
}

} // namespace petka::bench
