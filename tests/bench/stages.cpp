// Every frame of the computer's way through each stage, and through the end of a semester, painted as
// the window would paint it.
#include "games/adventures/view/adventures_form.h"
#include "games/bubbles/model/tricks/trick_maker.h"
#include "games/eat/view/eat_form.h"
#include "tests/bench/frames.h"
#include "tests/support/semester_scene.h"
#include "tests/support/showcase.h"

#include <QMenuBar>

#include <ctime>
#include <numeric>

#include <malloc.h>

namespace petka::bench {
namespace {

constexpr int kMeasuredSeconds = 100;
constexpr int kBossSeconds = 6;

/// Plays a boss's entrance and its death, under the camera's zoom, and paints what the window would.
void showBoss(benchmark::State& state, const QString& game, const QString& mode, QSize size) {
    test::Showcase app(size);
    app.profile.set(settings::ownFullScreen(game), false);
    const RoundRunner& runner = static_cast<RealTimeForm&>(app.watch(game, mode, 1)).runner();
    std::vector<double> frames;
    while (state.KeepRunning()) {
        if (runner.phase() == RoundRunner::Phase::Running || frames.empty()) {
            state.PauseTiming();
            while (runner.phase() == RoundRunner::Phase::Running)
                app.play(1);
            QApplication::sendPostedEvents();
            state.ResumeTiming();
        }
        const std::clock_t before = std::clock();
        app.play(1);
        QApplication::sendPostedEvents();
        frames.push_back(millisecondsSince(before));
    }
    state.counters["busiest_second"] = busiestSecondOf(frames);
}

/// Plays the last month of a semester, with two players and a build that fills the room with shots.
void playSemester(benchmark::State& state, const std::vector<std::string>& upgrades, QSize size) {
    const Setup setup = test::semesterAt(2 * adventures::kRoomsPerMonth, upgrades, 1);
    test::Showcase app(size);
    app.profile.set(settings::ownFullScreen("adventures"), false);
    app.window.menuBar()->hide();
    const auto& form = static_cast<adventures::AdventuresForm&>(app.watch("adventures", setup));
    const auto room = [&form] { return form.game().as<adventures::Semester>().order().index; };
    std::vector<double> frames;
    double opening = 0;
    std::size_t shots = 0;
    QApplication::sendPostedEvents();
    while (state.KeepRunning()) {
        const int roomBefore = room();
        const std::clock_t before = std::clock();
        app.play(1);
        QApplication::sendPostedEvents();
        if (room() == roomBefore)
            frames.push_back(millisecondsSince(before));
        else
            opening = std::max(opening, millisecondsSince(before));
        shots = std::max(shots, form.fight().bullets.size());
    }
    state.counters["busiest_second"] = busiestSecondOf(frames);
    state.counters["opening"] = opening;
    state.counters["most_shots"] = static_cast<double>(shots);
}

// An entrance and an ending are left to `showBoss`. The time is that of the mean frame. The counters are in
// milliseconds too.
void playStage(benchmark::State& state, const QString& game, const QString& mode, QSize size,
               bool forTwo = false) {
    test::Showcase app(size);
    app.profile.set(settings::ownFullScreen(game), false);
    app.window.menuBar()->hide(); // as in full screen
    const auto watch = [&](Seed seed) -> GameForm& {
        Setup setup = findGame(game)->setupOf(mode, seed);
        setup.simulatedPartner = forTwo;
        return app.watch(game, setup);
    };
    const RoundRunner& runner = static_cast<RealTimeForm&>(watch(1)).runner();
    const std::clock_t opened = std::clock();
    watch(1);
    app.paint();
    state.counters["opening"] = millisecondsSince(opened);
    std::vector<double> frames;
    for (Seed seed = 1; state.KeepRunning();) {
        const std::clock_t before = std::clock();
        if (!app.play(1)) {
            watch(++seed);
        } else if (runner.phase() == RoundRunner::Phase::Running) {
            QApplication::sendPostedEvents();
            frames.push_back(millisecondsSince(before));
        }
    }
    state.counters["busiest_second"] = busiestSecondOf(frames);
    std::ranges::sort(frames);
    state.counters["percentile_99"] = frames[frames.size() * 99 / 100];
}

/// Plays a whole run of `evolution`. The counters are in milliseconds, but those of the heap in MiB.
void playEvolution(benchmark::State& state, QSize size) {
    test::Showcase app(size);
    app.window.menuBar()->hide();
    Setup setup = findGame("eat")->setupOf("evolution", 1);
    setup.aids = {Aids{.sturdy = Aids::kSturdiest}};
    const auto& run = static_cast<eat::EatForm&>(app.watch("eat", setup)).game().as<eat::Evolution>();
    std::vector<double> frames;
    double passage = 0;
    for ([[maybe_unused]] const auto once : state) {
        while (!run.status().over()) {
            const std::clock_t before = std::clock();
            app.play(1);
            QApplication::sendPostedEvents();
            frames.push_back(millisecondsSince(before));
            const eat::Evolution::Phase phase = run.phase();
            if (phase == eat::Evolution::Phase::Leaving || phase == eat::Evolution::Phase::Arriving)
                passage = std::max(passage, frames.back());
            if (phase == eat::Evolution::Phase::Fighting) {
                const struct mallinfo2 heap = mallinfo2();
                state.counters["heap_" + std::to_string(1 + static_cast<int>(run.world().plan().realm))] =
                    static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
            }
        }
    }
    state.counters["busiest_second"] = busiestSecondOf(frames);
    state.counters["slowest_of_passage"] = passage;
}

/// Makes the trick shots of one round after another. The counter is in milliseconds.
void makeTricks(benchmark::State& state) {
    double slowest = 0;
    for (int made = 0; state.KeepRunning(); ++made) {
        const std::clock_t before = std::clock();
        benchmark::DoNotOptimize(
            bubbles::makeTrick(made / bubbles::kTricksPerRound, made % bubbles::kTricksPerRound));
        slowest = std::max(slowest, millisecondsSince(before));
    }
    state.counters["slowest"] = slowest;
}

} // namespace

void addStages() {
    benchmark::RegisterBenchmark("tricks/making", makeTricks)
        ->Iterations(2000)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("evolution/1920x1080", playEvolution, QSize(1920, 1080))
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    // Stages 14 and 28 have the longest chains.
    for (const auto& [game, mode] : {std::pair{"bubbles", "stage-14"},
                                     {"bubbles", "stage-28"},
                                     {"bubbles", "stage-27"},
                                     {"bubbles", "tricks"},
                                     {"bubbles", "contest"},
                                     {"eat", "arena"}})
        addAtEachSize(
            QString("two/%1/%2").arg(game, mode), kMeasuredSeconds,
            [game, mode](benchmark::State& state, QSize size) { playStage(state, game, mode, size, true); });
    const std::map<QString, std::vector<std::string>> builds{
        {"shots", {"carbon-paper", "mirror", "photocopy", "rubber-ball", "echo", "duck"}},
        {"blasts", {"carbon-paper", "chemistry", "hot-pepper", "gossip", "capitals", "deadline"}}};
    for (const auto& [name, upgrades] : builds)
        addAtEachSize(
            "semester/" + name, kMeasuredSeconds,
            [build = upgrades](benchmark::State& state, QSize size) { playSemester(state, build, size); });
    for (const GameInfo& game : catalog())
        for (const StageInfo& stage : game.campaign.stages)
            if (stage.file != nullptr)
                addAtEachSize(game.id + '/' + stage.mode.id, kMeasuredSeconds,
                              [&game, &stage](benchmark::State& state, QSize size) {
                                  playStage(state, game.id, stage.mode.id, size);
                              });
    for (const auto& [game, mode] : {std::pair{"adventures", "stage-4"},
                                     {"bubbles", "stage-10"},
                                     {"eat", "stage-6"},
                                     {"tetris", "stage-5"}})
        addAtEachSize(
            QString("boss/") + game, kBossSeconds,
            [game, mode](benchmark::State& state, QSize size) { showBoss(state, game, mode, size); });
}

} // namespace petka::bench
