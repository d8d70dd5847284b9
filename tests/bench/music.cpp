// The share of a core that each tune takes, through the mixer and at its quickest pace.
#include "common/audio/mixer.h"
#include "tests/bench/frames.h"
#include "tests/common/audio/tunes.h"

namespace petka::bench {

// An iteration is a second of sound, so 10 ms are 1% of a core.
void addMusic() {
    for (const auto& [name, tune] : test::allTunes()) {
        const auto playSecond = [wish = music::PlaybackState{tune, 1, 1.18F}](benchmark::State& state) {
            Mixer mixer;
            mixer.music().follow(wish);
            std::vector<Mixer::Frame> frames(Mixer::kSamplesPerSecond);
            while (state.KeepRunning())
                mixer.render(frames);
        };
        benchmark::RegisterBenchmark(("music/" + name).c_str(), playSecond)
            ->Iterations(90)
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace petka::bench
