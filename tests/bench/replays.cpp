// What replays cost on the disk, in play and in the viewer, and how long a daily challenge takes to open.
#include "tests/support/replays.h"

#include "app/shell/rivals/replay_viewer.h"
#include "common/storage/player_aids.h"
#include "common/text/challenge.h"
#include "tests/bench/frames.h"
#include "tests/support/showcase.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QRandomGenerator>

#include <numeric>

namespace petka::bench {
namespace {

constexpr int kRecordedSeconds = 600;

double msOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double kilobytesAMinute(const Replay& replay) {
    return static_cast<double>(replayBytes(replay).size()) / 1000 / (secondsIn(replay.steps()) / 60);
}

/// Plays for up to a minute in the window, with a mouse that reports 1,000 times a second, never rests, and
/// has its button held.
SharedReplay playRestlessly(const GameInfo& game, const QString& mode) {
    constexpr int kMovesPerFrame = 17;
    test::Showcase app({1920, 1080});
    setAids(app.profile, {.sturdy = Aids::kSturdiest});
    app.profile.set(settings::ownFullScreen(game.id), false);
    auto& form = static_cast<RealTimeForm&>(
        app.window.openGame(game, Launch{.setup = game.setupOf(mode, 1), .origin = Launch::Origin::Again}));
    QApplication::sendPostedEvents();
    QRandomGenerator random(1);
    QPointF at = form.playfield().rect().center();
    QPointF speed; // pixels a millisecond
    for (int frame = 0; frame < 60 * kFramesPerSecond && form.inPlay(); ++frame) {
        for (int move = 0; move < kMovesPerFrame; ++move) {
            speed = 0.995 * speed +
                    0.5 * QPointF(random.generateDouble() - 0.5, random.generateDouble() - 0.5) +
                    (form.playfield().rect().center() - at) / 30'000;
            at += speed;
            const bool presses = frame == 0 && move == 0;
            QMouseEvent event(presses ? QEvent::MouseButtonPress : QEvent::MouseMove, at.toPoint(), at,
                              presses ? Qt::LeftButton : Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(&form.playfield(), &event);
        }
        form.runner().advance(std::chrono::nanoseconds(16'666'667));
    }
    form.runner().abandon();
    return replayOf(app.profile, form.runner().verdict().finish)();
}

/// Finds the mode or stage with the most bytes a minute, among rounds of at least a quarter of a minute.
void size(benchmark::State& state, const GameInfo& game, bool byMouse) {
    double most = 0;
    while (state.KeepRunning()) {
        for (const Rules::Mode& mode : game.rules.modes) {
            const SharedReplay replay =
                byMouse ? playRestlessly(game, QString::fromStdString(mode.id))
                        : test::recordRound(game.rules, game.rules.setupOf(mode.id, 1), kRecordedSeconds);
            const double perMinute = replay->steps() < stepsInSeconds(15) ? 0 : kilobytesAMinute(*replay);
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
    Recorder recorder(game.rules, setup);
    double worst = 0;
    while (state.KeepRunning()) {
        double frame = 0;
        for (int step = 0; step < kStepsPerSecond / kFramesPerSecond; ++step) {
            const Input input = round->computerInput();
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
    app.window.watch(sourceOf(replay));
    QApplication::sendPostedEvents();
    app.paint();
    Random random(1);
    double worst = 0;
    while (state.KeepRunning()) {
        const int target = std::accumulate(
            replay->parts.begin(),
            replay->parts.begin() + random.between(1, static_cast<int>(replay->parts.size()) - 1), -1,
            [](int sum, const ReplayPart& part) { return sum + part.steps; });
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
        add("size/" + game.id + "/computer", 1,
            [&game](benchmark::State& state) { size(state, game, false); });
        add("size/" + game.id + "/mouse", 1, [&game](benchmark::State& state) { size(state, game, true); });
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
