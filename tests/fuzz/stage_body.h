#pragma once

#include "common/core/stage/stage_reader.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_input.h"

#include <QString>

namespace petka::fuzz {

/// The input is the lines of a stage that follow `---`. A stage that is accepted is played, saved and loaded.
template <typename Round, typename Computer>
void tryStageBody(const QByteArray& input, const Box& pointerArea) {
    constexpr int kStepsPlayed = 600;
    Stage stage;
    stage.body = splitLines(QString::fromUtf8(input).toStdString());
    const Seed seed = input.size();
    try {
        Round round(stage, seed);
        Computer computer(seed);
        test::RandomInput masher(seed, pointerArea);
        for (int step = 0; step < kStepsPlayed; ++step)
            round.step(seed % 2 == 0 ? Input(computer.decide(round)) : masher.next());
        if (round.status().over())
            return;
        const std::string saved = stateOf(round);
        expect(saved.size() < 750'000, "a saved round leaves room for the stage's text");
        Round twin(stage, 0);
        loadState(twin, saved);
        expect(stateOf(twin) == saved, "a stage survives saving");
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= input.count('\n') + 1,
               "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
