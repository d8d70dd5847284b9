// The input is the lines of a stage of FINKI Adventures that follow `---`. A map that is accepted is played,
// saved and loaded.
#include "common/core/stage_fields.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_input.h"

#include <QString>

namespace petka::fuzz {
namespace {

constexpr int kMapStepsPlayed = 600;

void playMap(const Stage& stage, Seed seed) {
    using namespace adventures;
    StageRound round(stage, seed);
    StageComputer computer(seed);
    test::RandomInput masher(seed, {0, 0, kStageViewUnits.x, kStageViewUnits.y});
    for (int step = 0; step < kMapStepsPlayed; ++step)
        round.step(seed % 2 == 0 ? Input(computer.decide(round)) : masher.next());
    if (round.status().over())
        return;
    const std::string saved = Fields::save(std::bind_front(&StageRound::fields, &round));
    StageRound twin(stage, 0);
    Fields::load(saved, std::bind_front(&StageRound::fields, &twin));
    expect(Fields::save(std::bind_front(&StageRound::fields, &twin)) == saved, "a stage survives saving");
}

} // namespace

void tryInput(const QByteArray& input) {
    Stage stage;
    stage.body = linesOf(QString::fromUtf8(input).toStdString());
    try {
        playMap(stage, input.size());
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= input.count('\n') + 1,
               "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
