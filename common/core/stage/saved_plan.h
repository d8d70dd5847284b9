#pragma once

#include "common/core/fields.h"
#include "common/core/stage/stage_reader.h"

namespace petka {

/// Saves a stage's own lines with its round, which therefore still opens after the stage has been reworked.
/// `source` is those lines in `round`. Loading other lines makes the round anew on them, so call this first;
/// `source` is not used after that.
template <typename Round>
void planFields(Fields saved, const std::string& source, Round& round) {
    std::string lines = source;
    saved.text(lines);
    if (lines == source)
        return;
    Stage stage;
    stage.body = splitLines(lines);
    try {
        round = Round(stage, 0);
    } catch (const StageError&) {
        throw ImpossibleState("plan");
    }
}

} // namespace petka
