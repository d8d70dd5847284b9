#pragma once

#include "common/core/stage/stage_reader.h"
#include "common/round/trial.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_input.h"

#include <QString>

#include <bit>

namespace petka::fuzz {

/// Saving is slow, so the fuzzers do it at ever longer intervals.
inline bool isTimeToSave(int step) {
    return step >= 512 && std::has_single_bit(static_cast<unsigned>(step));
}

/// The input is the lines of a stage that follow `---`. A stage that is accepted is played to its end, and is
/// saved and loaded on the way.
template <typename Round, typename Computer>
void tryStageBody(const QByteArray& input, const Box& pointerArea) {

    Stage stage;
    stage.body = splitLines(QString::fromUtf8(input).toStdString());
    const Seed seed = input.size();
    try {
        Round round(stage, seed);
        Computer computer(seed);
        test::RandomInput masher(seed, pointerArea);
        for (int step = 1; step <= Trial::kLimitSteps && !round.status().over(); ++step) {
            if (isTimeToSave(step)) {
                const std::string saved = stateOf(round);
                expect(saved.size() < 750'000, "a saved round leaves room for the stage's text");
                Round twin(stage, 0);
                loadState(twin, saved);
                expect(stateOf(twin) == saved, "a stage survives saving");
            }
            round.step(seed % 2 == 0 ? Input(computer.decide(round)) : masher.next());
        }
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= input.count('\n') + 1,
               "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
