// The workshop at its limits, in a window of 1920 x 1080. All counters are in milliseconds.
#include "app/shell/workshop/workshop_page.h"
#include "common/text/stage_files.h"
#include "tests/bench/frames.h"
#include "tests/support/largest_stages.h"

namespace petka::bench {
namespace {

using workshop::Workbench;
using workshop::WorkshopPage;

constexpr QSize kFullHd{1920, 1080};

/// Paints a cell with each brush in turn, each as a stroke of its own that is saved and checked.
void editLargest(benchmark::State& state, const char* id) {
    test::Showcase app(kFullHd);
    WorkshopPage& page = app.window.openWorkshop();
    state.counters["open"] =
        msToFrame(app, [&] { page.edit(*findGame(id), parseStage(test::largestStage(id))); });
    state.counters["play"] = msToFrame(app, [&] { page.editor()->play(); });
    state.counters["return"] =
        msToFrame(app, [&] { page.tryForm()->launch().wayBack.value_or(WayOut{}).go(); });
    Workbench& bench = page.editor()->bench();
    Random random(1);
    std::vector<double> strokes;
    while (state.KeepRunning()) {
        const std::array cells{random.pick(bench.grid().cells())};
        QElapsedTimer timer;
        timer.start();
        bench.paint(random.pick(bench.kit().brushes), [&](workshop::Grid& grid, char symbol) {
            paintCells(grid, bench.kit().map, cells, {symbol});
        });
        bench.commit();
        QApplication::sendPostedEvents();
        strokes.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(strokes);
    state.counters["stroke_median"] = strokes[strokes.size() / 2];
    state.counters["stroke_99"] = strokes[strokes.size() * 99 / 100];
}

void playLargest(benchmark::State& state, const char* id) {
    test::Showcase app(kFullHd);
    app.profile.set(settings::ownFullScreen(id), false);
    Setup setup = findGame(id)->rules.setupOf(parseStage(test::largestStage(id)), 1);
    setup.aids = {Aids{.sturdy = Aids::kSturdiest}};
    const RoundRunner& runner = static_cast<RealTimeForm&>(app.watch(id, setup)).runner();
    std::vector<double> frames;
    while (state.KeepRunning()) {
        const std::clock_t before = std::clock();
        if (!app.play(1)) {
            app.watch(id, setup);
        } else if (runner.phase() == RoundRunner::Phase::Running) {
            QApplication::sendPostedEvents();
            frames.push_back(millisecondsSince(before));
        }
    }
    state.counters["busiest_second"] = busiestSecondOf(frames);
}

/// Opens a shelf of 2,000 copies of the campaigns' stages, in a program that has not read them yet.
void openFullShelf(benchmark::State& state) {
    const QTemporaryDir folder;
    {
        Profile household(folder.path());
        for (int index = 0; index < 2000; ++index) {
            const char* game = std::array{"adventures", "bubbles", "eat", "tetris"}[index % 4];
            const std::span<const Stage> stages = builtInStages(game);
            const QString number = QString::number(index);
            family_shelf::putBack(
                {players::last(household),
                 game,
                 number.rightJustified(16, '0'),
                 {},
                 number,
                 QString::fromStdString(workshop::copyOf(stages[index / 4 % stages.size()], number).text())});
        }
    }
    while (state.KeepRunning()) {
        test::Showcase app(kFullHd, "en", folder.path());
        state.counters["open"] =
            std::max<double>(state.counters["open"], msToFrame(app, [&app] { app.window.openWorkshop(); }));
    }
}
BENCHMARK(openFullShelf)->Name("workshop/shelf-of-2000")->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace

void addWorkshop() {
    for (const char* game : {"adventures", "bubbles", "eat", "tetris"}) {
        benchmark::RegisterBenchmark(qPrintable(QString("workshop/edit/") + game), editLargest, game)
            ->Iterations(500)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark(qPrintable(QString("workshop/play/") + game), playLargest, game)
            ->Iterations(benchmark::IterationCount{30} * kFramesPerSecond)
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace petka::bench
