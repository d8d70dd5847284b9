// Food Chain's model alone: the cost of a step, and the fairness of its worlds over many seeds.
#include "common/text/stage_files.h"
#include "tests/bench/frames.h"
#include "tests/games/eat/model/chain_fairness.h"

namespace petka::bench {
namespace {

constexpr Seed kFairnessSeeds = 200;

const std::vector<Stage>& foodChainStages() {
    static const std::vector<Stage> all = readStages(":/stages/eat");
    return all;
}

// The last stage has the most creatures. They are multiplied in the same world, so each has more neighbours
// too.
void stepCrowd(benchmark::State& state) {
    eat::Plan plan = eat::readPlan(foodChainStages().back());
    for (eat::Population& population : plan.populations)
        population.count *= eat::isUnique(population.species) ? 1 : static_cast<int>(state.range(0));
    eat::StageRound round(plan, 1);
    state.counters["creatures"] =
        static_cast<double>(std::ranges::count(round.habitat().creatures(), true, &eat::Creature::alive));
    for (Seed seed = 1; state.KeepRunning();) {
        benchmark::DoNotOptimize(round.step({}));
        if (!round.status().over())
            continue;
        state.PauseTiming();
        round = eat::StageRound(plan, ++seed);
        state.ResumeTiming();
    }
}

void watchFairness(benchmark::State& state, std::size_t stage) {
    for (Seed seed = 1; state.KeepRunning(); ++seed) {
        eat::FairnessWatch watch(foodChainStages()[stage], seed);
        if (const std::string breach = watch.play(kMostSteps); !breach.empty())
            state.SkipWithError((breach + " of seed " + std::to_string(seed)).c_str());
        state.counters["births"] += watch.births();
    }
}

} // namespace

void addFoodChain() {
    benchmark::RegisterBenchmark("eat/step", stepCrowd)
        ->Arg(1)
        ->Arg(10)
        ->Iterations(stepsInSeconds(300))
        ->Unit(benchmark::kMicrosecond);
    for (std::size_t stage = 0; stage < foodChainStages().size(); ++stage)
        benchmark::RegisterBenchmark(("eat/fairness/" + std::to_string(stage + 1)).c_str(), watchFairness,
                                     stage)
            ->Iterations(kFairnessSeeds)
            ->Unit(benchmark::kMillisecond);
}

} // namespace petka::bench
