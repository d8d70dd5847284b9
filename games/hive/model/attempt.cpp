#include "games/hive/model/attempt.h"

#include "games/hive/model/solver.h"

#include <algorithm>

namespace petka::hive {

void Attempt::play(Board next) {
    if (next == board())
        return;
    positions_.erase(positions_.begin() + static_cast<std::ptrdiff_t>(++current_), positions_.end());
    positions_.push_back(std::move(next));
}

bool Attempt::hintsRemain() const {
    return hints_.taken < std::max(1, static_cast<int>(board().level().bees.size()) - 2);
}

bool Attempt::showHint() {
    if (hintsRemain() && hints_.secondsLeft == 0)
        hints_ = {.taken = hints_.taken + 1};
    if (hints_.taken == 0)
        return false;
    showSolution(hints_.taken);
    return true;
}

void Attempt::showSolution(std::size_t count) {
    std::vector<Drop> drops = solve(board().level(), {.solutions = 0}).first;
    drops.resize(std::min(drops.size(), count));
    play(Board::restored(board().level(), drops).value_or(board()));
}

} // namespace petka::hive
