#pragma once

#include "tests/support/showcase.h"

#include <QElapsedTimer>
#include <QSize>
#include <QString>

#include <functional>
#include <numeric>

#include <benchmark/benchmark.h>

namespace petka::bench {

inline constexpr int kFramesPerSecond = 60;

/// Adds a benchmark of `seconds` of frames for each size of screen.
inline void addAtEachSize(const QString& name, int seconds,
                          const std::function<void(benchmark::State&, QSize)>& frames) {
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        benchmark::RegisterBenchmark(
            qPrintable(QString("%1/%2x%3").arg(name).arg(size.width()).arg(size.height())), frames, size)
            ->Iterations(benchmark::IterationCount{seconds} * kFramesPerSecond)
            ->Unit(benchmark::kMillisecond);
}

/// Returns the milliseconds from `action` to the first painted frame that follows it.
inline double msToFrame(test::Showcase& app, const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    QApplication::sendPostedEvents();
    app.paint();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double millisecondsSince(std::clock_t before) {
    return 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

inline double busiestSecondOf(const std::vector<double>& frames) {
    double busiest = 0;
    for (auto second = frames.begin(); frames.end() - second >= kFramesPerSecond; ++second)
        busiest =
            std::max(busiest, std::accumulate(second, second + kFramesPerSecond, 0.0) / kFramesPerSecond);
    return busiest;
}

void addBusiestSeconds();
void addFullestScenes();
void addHoursOfPlay();
void addStages();
void addFoodChain();
void addMusic();
void addReplays();
void addWorkshop();

} // namespace petka::bench
