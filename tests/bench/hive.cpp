#include "games/hive/model/making/books.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/solver.h"
#include "games/hive/view/puzzles/puzzle.h"

#include <QElapsedTimer>

#include <algorithm>

#include <benchmark/benchmark.h>

namespace petka::hive {
namespace {

void solveCampaign(benchmark::State& state) {
    while (state.KeepRunning())
        for (int number = 1; number <= kCampaignLevels; ++number)
            benchmark::DoNotOptimize(solve(campaignLevel(number)));
}
BENCHMARK(solveCampaign)->Name("hive/solve-campaign")->Unit(benchmark::kMillisecond);

void generateHard(benchmark::State& state, bool special) {
    const int bees = kDifficulties.back().bees;
    std::vector<qint64> ms;
    while (state.KeepRunning()) {
        Random random(ms.size() + 1);
        QElapsedTimer timer;
        timer.start();
        benchmark::DoNotOptimize(generate(special ? withSomeSpecials(bees, random) : Recipe{bees}, random));
        ms.push_back(timer.elapsed());
    }
    std::ranges::sort(ms);
    state.counters["p95_ms"] = static_cast<double>(ms[ms.size() * 95 / 100]);
}
BENCHMARK_CAPTURE(generateHard, plain, false)
    ->Name("hive/generate-hard")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generateHard, special, true)
    ->Name("hive/generate-hard-special")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace petka::hive
