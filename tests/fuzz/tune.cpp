#include "common/audio/music/sequencer.h"
#include "common/core/stage/stage.h"
#include "tests/fuzz/fuzzer.h"

#include <algorithm>
#include <cmath>

namespace petka::fuzz {

// The input is a tune's text. One that is accepted is played for a moment.
void tryInput(const QByteArray& input) {
    try {
        music::Sequencer sequencer;
        sequencer.follow({std::make_shared<music::Tune>(music::readTune(input.toStdString())), 1});
        std::vector<float> samples(music::kSamplesPerSecond / 4);
        sequencer.addTo(samples);
        expect(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 20; }),
               "a tune stays finite");
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= input.count('\n') + 1,
               "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
