#include "games/hive/model/attempt.h"

#include <algorithm>

namespace petka::hive {

void Attempt::passSecond() {
    ++seconds_;
    hints_.secondsLeft -= waitingForHint() ? 1 : 0;
}

bool Attempt::hintsRemain() const {
    return hints_.taken < std::max(1, static_cast<int>(board().level().bees.size()) - 2);
}

bool Attempt::showHint(const std::vector<Drop>& solution) {
    if (hintsRemain() && hints_.secondsLeft == 0)
        hints_ = {.taken = hints_.taken + 1};
    if (hints_.taken == 0)
        return false;
    // A solution may leave bees in the tray, and no hint makes its last drop.
    showSolution(solution, std::min<std::size_t>(hints_.taken, solution.size() - 1));
    return true;
}

void Attempt::showSolution(std::vector<Drop> solution, std::size_t count) {
    solution.resize(std::min(solution.size(), count));
    play(Board::restored(board().level(), solution).value_or(board()));
}

} // namespace petka::hive
