#include "games/hive/model/attempt.h"

#include "common/core/maths/steps.h"

#include <algorithm>

namespace petka::hive {

void PencilMarks::cycle(Cell cell) {
    if (crosses.has(cell)) {
        crosses.remove(cell);
        rings.add(cell);
    } else if (rings.has(cell)) {
        rings.remove(cell);
    } else {
        crosses.add(cell);
    }
}

void Attempt::passSecond() {
    ++seconds_;
    hints_.secondsLeft -= waitingForHint() ? 1 : 0;
}

void Attempt::skipWaitForHint() {
    hints_.waitSkipped = hints_.waitSkipped || waitingForHint();
    hints_.secondsLeft = 0;
}

std::optional<Hint> Attempt::takeHint(const Solutions& solutions) {
    if (waitingForHint())
        return {};
    hints_ = {.taken = std::min(hints_.taken + 1, kMostHintsCounted), .waitSkipped = hints_.waitSkipped};
    Hint hint = hintFor(board(), solutions);
    play(hint.board);
    return hint;
}

void Attempt::showSolution(std::vector<Drop> solution, std::size_t count) {
    solution.resize(std::min(solution.size(), count));
    play(Board::restored(board().level(), solution).value_or(board()));
}

Status Attempt::status() const {
    return {board().full() ? Outcome::Won : Outcome::Playing, board().honey().size(),
            stepsInSeconds(seconds_)};
}

Result Attempt::result() const {
    const bool unhinted = board().full() && hints_.taken == 0;
    Result result = Result::ofOneSide(status());
    result.sides[0].entry = unhinted ? std::optional(RecordEntry{.won = true}) : std::nullopt;
    result.stage = {board().full(), {unhinted, unhinted}};
    return result;
}

} // namespace petka::hive
