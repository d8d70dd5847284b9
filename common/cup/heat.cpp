#include "common/cup/heat.h"

#include <algorithm>

namespace petka::cup {

const Turn* Heat::turnOf(int entrant) const {
    const auto found = std::ranges::find(turns, entrant, &Turn::entrant);
    return found == turns.end() ? nullptr : &*found;
}

int Heat::bonusPercentOf(const Turn& turn) const {
    return bonusPercent(turn.par, std::ranges::max(turns, {}, &Turn::par).par);
}

std::int64_t Heat::standingOf(const Turn& turn) const {
    return std::int64_t{turn.merit.value_or(0)} * (100 + bonusPercentOf(turn));
}

int Heat::placeOf(const Turn& turn) const {
    return static_cast<int>(std::ranges::count_if(
        turns, [&](const Turn& other) { return standingOf(other) > standingOf(turn); }));
}

int Heat::achievedIn(const Turn& turn) const {
    return 100 * turn.merit.value_or(0) / event->par;
}

} // namespace petka::cup
