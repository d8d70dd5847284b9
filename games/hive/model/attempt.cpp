#include "games/hive/model/attempt.h"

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

std::optional<Hint> Attempt::takeHint(const Solutions& solutions) {
    if (waitingForHint())
        return {};
    hints_ = {.taken = std::min(hints_.taken + 1, kMostHintsCounted)};
    Hint hint = hintFor(board(), solutions);
    play(hint.board);
    return hint;
}

void Attempt::showSolution(std::vector<Drop> solution, std::size_t count) {
    solution.resize(std::min(solution.size(), count));
    play(Board::restored(board().level(), solution).value_or(board()));
}

} // namespace petka::hive
