// The input is a whole stage of any of the five games, with twists and a measure. One that is accepted is
// played to its end, and is saved and loaded on the way.

#include "app/cli/catalog.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/fuzz/stage_body.h"
#include "tests/support/random_input.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {

    static const cup::RulesByGame games = rulesOfEvents();
    try {
        const Stage stage = parseStage(QString::fromUtf8(input).toStdString());
        if (!games.contains(stage.game))
            return;
        const Rules& rules = games.at(stage.game);
        Setup setup = rules.setupOf(stage, input.size());
        const std::unique_ptr<AnyRound> round = rules.start(setup);
        test::RandomInput masher(setup.seed, rules.facts.stagePointerArea);
        for (int step = 1; step <= Trial::kLimitSteps && !round->status().over(); ++step) {
            if (isTimeToSave(step)) {
                setup.state = round->state();
                expect(rules.start(setup)->state() == setup.state, "an event survives saving");
            }
            round->step(setup.seed % 2 == 0 ? round->computerInput() : masher.next());
        }
        expect(round->result().sides.front().merit >= 0, "a merit is never negative");
    } catch (const StageError& error) {
        expect(error.line() >= 0 && error.line() <= input.size() + 1, "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
