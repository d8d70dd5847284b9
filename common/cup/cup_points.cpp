// A cup's score.
#include "common/cup/cup.h"

#include <algorithm>

namespace petka::cup {

namespace {

// In a team, a try that equals the player's par earns kTeamPointsAtPar.
constexpr int kTeamPointsAtPar = 10;
constexpr int kMostTeamPoints = 20;
constexpr int kTargetPerTurn = 9;

} // namespace

// The last place pays 1 and each place above it 1 more. Among three or more, the winner gets another 1.
int Cup::pointsIn(std::size_t heat, int entrant) const {
    const Heat& played = heats_[heat];
    const Turn* turn = played.turnOf(entrant);
    if (turn == nullptr || !played.over())
        return 0;
    if (format_.together)
        return weightOf(heat) *
               std::min(kMostTeamPoints,
                        (kTeamPointsAtPar * played.achievedIn(*turn) + turn->par - 1) / turn->par);
    const int place = played.placeOf(*turn);
    if (isDecider(heat))
        return place == 0 ? 1 : 0;
    const auto players = static_cast<int>(played.turns.size());
    return weightOf(heat) * (players - place + (place == 0 && players > 2 ? 1 : 0));
}

int Cup::pointsOf(int entrant, std::size_t heats) const {
    int points = entrants_[entrant].headStart;
    for (std::size_t index = 0; index < std::min(heats, heats_.size()); ++index)
        points += pointsIn(index, entrant);
    return points;
}

std::vector<int> Cup::ranking() const {
    std::vector<int> present;
    for (int entrant = 0; entrant < std::ssize(entrants_); ++entrant)
        if (entrants_[entrant].present)
            present.push_back(entrant);
    std::ranges::stable_sort(present, std::greater(), [this](int entrant) {
        return std::pair(pointsOf(entrant), heats_.empty() ? 0 : pointsIn(heats_.size() - 1, entrant));
    });
    return present;
}

int Cup::placeOf(int entrant) const {
    return static_cast<int>(
        std::ranges::count_if(ranking(), [&](int other) { return pointsOf(other) > pointsOf(entrant); }));
}

std::vector<int> Cup::leaders() const {
    std::vector<int> best = ranking();
    std::erase_if(best, [&, top = pointsOf(best.front())](int entrant) { return pointsOf(entrant) < top; });
    return best;
}

int Cup::teamPoints() const {
    int points = 0;
    for (int entrant = 0; entrant < std::ssize(entrants_); ++entrant)
        points += pointsOf(entrant);
    return points;
}

int Cup::target() const {
    int turns = 0;
    for (std::size_t index = 0; std::cmp_less(index, format_.events); ++index)
        turns += weightOf(index) *
                 static_cast<int>(index < heats_.size() ? heats_[index].turns.size() : ranking().size());
    return kTargetPerTurn * turns;
}

} // namespace petka::cup
