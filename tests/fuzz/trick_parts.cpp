#include "games/bubbles/model/tricks/trick_parts.h"

#include "common/core/stage/stage.h"
#include "games/bubbles/model/court/tuning.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace bubbles;
    try {
        const TrickParts parts = parseTrickParts(input.toStdString());
        for (const std::vector<TrickPart>& list : {parts.figures, parts.machines, parts.gates})
            for (const TrickPart& part : list)
                expect(part.width() <= kColumns && part.height() <= kRows, "a part fits the field");
    } catch (const StageError& error) {
        expect(error.line() >= 1, "a refusal names a line");
    }
}

} // namespace petka::fuzz
