// What the save of a running round costs, for the largest model: a stage of Food Chain.
#include "common/text/stage_files.h"
#include "games/eat/model/campaign/stage_round.h"

#include <benchmark/benchmark.h>

namespace petka::bench {
namespace {

std::string serialised(eat::StageRound& round) {
    return Fields::save(std::bind_front(&eat::StageRound::fields, &round));
}

eat::StageRound largestRound() {
    static const std::vector<Stage> stages = readStages(":/stages/eat");
    eat::StageRound largest(stages.front(), 1);
    for (const Stage& stage : stages)
        if (eat::StageRound round(stage, 1); serialised(round).size() > serialised(largest).size())
            largest = round;
    return largest;
}

/// The GUI thread's part.
void copyOfRound(benchmark::State& state) {
    const eat::StageRound round = largestRound();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(std::make_shared<eat::StageRound>(round));
}
BENCHMARK(copyOfRound)->Name("saving/round-copy")->Unit(benchmark::kMillisecond);

/// The save thread's part, before the file is written.
void serialisingOfRound(benchmark::State& state) {
    eat::StageRound round = largestRound();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(serialised(round));
    state.counters["state_KB"] = static_cast<double>(serialised(round).size()) / 1000;
}
BENCHMARK(serialisingOfRound)->Name("saving/round-json")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace petka::bench
