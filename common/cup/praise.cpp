#include "common/cup/praise.h"

#include <algorithm>

namespace petka::cup {

namespace {

constexpr int kLeastPercentOverPar = 10;

/// Returns the entrant's place in the totals after this heat, among its players who are still present.
int placeAfter(const Cup& cup, std::size_t heat, int entrant) {
    return static_cast<int>(std::ranges::count_if(cup.heats()[heat].turns, [&](const Turn& other) {
        return cup.entrants()[other.entrant].present &&
               cup.pointsOf(other.entrant, heat + 1) > cup.pointsOf(entrant, heat + 1);
    }));
}

/// Lists all that can be said for the entrant, the highest praise first.
std::vector<Praise> praisesOf(const Cup& cup, int entrant) {
    using enum Praise::Kind;
    std::vector<Praise> praises;
    Praise best{BestIn};
    int wins = 0;
    int played = 0;
    int lowestPlace = 0;
    bool everLast = false;
    for (std::size_t index = 0; index < cup.heats().size(); ++index) {
        const Heat& heat = cup.heats()[index];
        const Turn* turn = heat.turnOf(entrant);
        if (turn == nullptr)
            continue;
        ++played;
        const int place = heat.placeOf(*turn);
        const auto isBehind = [&](const Turn& other) { return heat.placeOf(other) > place; };
        const bool last = std::ranges::none_of(heat.turns, isBehind);
        everLast = everLast || last;
        lowestPlace = std::max(lowestPlace, placeAfter(cup, index, entrant));
        wins += place == 0 && !last ? 1 : 0;
        if (place <= 1 && !last)
            praises.push_back({place == 0 ? WonEvent : SecondIn, heat.event});
        if (const int ofPar = 100 * heat.achievedIn(*turn) / turn->par; ofPar > best.count)
            best = {BestIn, heat.event, ofPar};
    }
    if (wins > 1)
        praises.push_back({WonSeveral, nullptr, wins});
    if (const int climbed = lowestPlace - cup.placeOf(entrant); climbed > 1 && !cup.format().together)
        praises.push_back({Climbed, nullptr, climbed});
    if (cup.format().handicaps && best.count >= 100 + kLeastPercentOverPar && best.event->seats == 1)
        praises.push_back({BeatPar, best.event, best.count - 100});
    if (played > 1 && !everLast)
        praises.push_back({NeverLast});
    if (best.event != nullptr)
        praises.push_back(best);
    std::ranges::stable_sort(praises, {}, &Praise::kind);
    return praises;
}

} // namespace

std::vector<Praise> praiseFor(const Cup& cup) {
    std::vector<Praise> given;
    for (const int entrant : cup.ranking()) {
        const std::vector<Praise> praises = praisesOf(cup, entrant);
        const auto timesGiven = [&](const Praise& each) {
            return std::ranges::count(given, each.kind, &Praise::kind);
        };
        given.push_back(praises.empty() ? Praise{} : *std::ranges::min_element(praises, {}, timesGiven));
    }
    return given;
}

} // namespace petka::cup
