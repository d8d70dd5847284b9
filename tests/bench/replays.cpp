// What replays cost on the disk, in play and in the viewer, and how long a daily challenge takes to open.
#include "tests/support/replays.h"

#include "app/shell/rivals/replay_viewer.h"
#include "common/text/challenge.h"
#include "tests/bench/frames.h"
#include "tests/support/showcase.h"

#include <QElapsedTimer>

namespace petka::bench {
namespace {

constexpr int kRecordedSeconds = 600;

double msOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The computer's input, with a mouse that trembles at 1000 Hz wherever it is held.
test::InputOf restlessMouse(const Rules& rules) {
    return [random = Random(1), at = rules.facts.pointerArea.centre()](AnyRound& round) mutable {
        Input input = round.computerInput();
        std::vector<Vec>& path = input[Seat::First].path;
        at = path.empty() ? at : path.back();
        path.clear();
        for (int move = 0; move < 1000 / kStepsPerSecond; ++move)
            path.push_back(at + random.pointInDisc(2));
        return input;
    };
}

/// Finds the mode or stage with the most bytes a minute. A round under half a minute counts as half a minute.
void size(benchmark::State& state, const GameInfo& game, bool campaigns) {
    double most = 0;
    while (state.KeepRunning()) {
        for (const Rules::Mode& mode : game.rules.modes) {
            if ((mode.stage != nullptr || mode.id == game.rules.facts.run.mode) != campaigns)
                continue;
            const SharedReplay replay = test::recordRound(game.rules, game.rules.setupOf(mode.id, 1),
                                                          kRecordedSeconds, restlessMouse(game.rules));
            const double perMinute = static_cast<double>(replayBytes(*replay).size()) / 1000 /
                                     std::max(0.5, secondsIn(replay->steps()) / 60);
            if (std::exchange(most, std::max(most, perMinute)) < perMinute)
                state.SetLabel(mode.id);
        }
    }
    state.counters["KB_a_minute"] = most;
}

/// The GUI thread's time in the recorder, for each frame at 60 Hz.
void recording(benchmark::State& state, const GameInfo& game, const std::string& mode) {
    const Setup setup = game.rules.setupOf(mode, 1);
    const std::unique_ptr<AnyRound> round = game.rules.start(setup);
    const test::InputOf inputOf = restlessMouse(game.rules);
    Recorder recorder(game.rules, setup);
    double worst = 0;
    while (state.KeepRunning()) {
        double frame = 0;
        for (int step = 0; step < kStepsPerSecond / kFramesPerSecond; ++step) {
            const Input input = inputOf(*round);
            frame += msOf([&] { recorder.beforeStep(*round, input); });
            round->step(input);
        }
        state.SetIterationTime(frame / 1000);
        worst = std::max(worst, frame);
    }
    state.counters["worst_ms"] = worst;
}

/// A seek to just before a stored state, which is the longest, up to the painted window.
void seeking(benchmark::State& state, const GameInfo& game, const std::string& mode) {
    const SharedReplay replay =
        test::throughFile(test::recordRound(game.rules, game.rules.setupOf(mode, 1), kRecordedSeconds));
    test::Showcase app({1920, 1080});
    app.window.watch([replay] { return replay; });
    QApplication::sendPostedEvents();
    app.paint();
    Random random(1);
    double worst = 0;
    while (state.KeepRunning()) {
        const int target =
            random.between(1, static_cast<int>(replay->parts.size()) - 1) * Replay::kPartSteps - 1;
        worst = std::max(worst, msOf([&] {
                             app.window.viewer()->seek(target);
                             app.paint();
                         }));
    }
    state.counters["worst_ms"] = worst;
}

/// From the date to the painted round, in a window that has not shown the game yet.
void openChallenge(benchmark::State& state) {
    QDate day(2027, 1, 1);
    double worst = 0;
    while (state.KeepRunning()) {
        test::Showcase app({1920, 1080});
        app.paint();
        const double ms = msOf([&] {
            app.window.practiseChallenge(day, {.setup = {}, .origin = Launch::Origin::Menu});
            QApplication::sendPostedEvents();
            app.paint();
        });
        state.SetIterationTime(ms / 1000);
        if (std::exchange(worst, std::max(worst, ms)) < ms)
            state.SetLabel(challenge::recipeOn(day).toStdString());
        day = day.addDays(1);
    }
    state.counters["worst_ms"] = worst;
}

} // namespace

void addReplays() {
    const auto add = [](const QString& name, int iterations, std::function<void(benchmark::State&)> run) {
        return benchmark::RegisterBenchmark(qPrintable("replays/" + name), std::move(run))
            ->Iterations(iterations)
            ->Unit(benchmark::kMillisecond);
    };
    for (const auto& [id, mode] : {std::pair{"bubbles", "tricks"},
                                   {"adventures", "semester"},
                                   {"tetris", "versus"},
                                   {"eat", "evolution"}}) {
        const GameInfo& game = *findGame(id);
        add("size/" + game.id + "/modes", 1, [&game](benchmark::State& state) { size(state, game, false); });
        add("size/" + game.id + "/stages", 1, [&game](benchmark::State& state) { size(state, game, true); });
        add("recording/" + game.id, 120 * kFramesPerSecond, [&game, mode = mode](benchmark::State& state) {
            recording(state, game, mode);
        })->UseManualTime();
        add("seeking/" + game.id, 60, [&game, mode = mode](benchmark::State& state) {
            seeking(state, game, mode);
        })->UseRealTime();
    }
    add("challenge", 56, openChallenge)->UseManualTime();
}

} // namespace petka::bench
