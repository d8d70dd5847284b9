#pragma once

#include <QSize>
#include <QString>

#include <functional>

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

void addBusiestSeconds();
void addFullestScenes();
void addHoursOfPlay();
void addStages();
void addFoodChain();
void addMusic();
void addReplays();

} // namespace petka::bench
