// What happens between a cup's heats: the choice of the next event, and people who come and go.
#include "common/cup/cup.h"

#include <algorithm>

namespace petka::cup {

namespace {

constexpr std::size_t kEventsOffered = 3;

} // namespace

// The least played games come first, so that a cup of five visits all five. Within those, an event of an
// earlier cup is a last resort, the family's own come first once there is a choice, one event is face to
// face if that was asked for, and the offer spans as many games as it can.
std::vector<const Stage*> Cup::offer() const {
    const bool faces =
        format_.faceToFace && !format_.together && !heats_.empty() && nextPlayers().size() == 2;
    std::vector<const Stage*> left;
    for (const Stage& event : events_)
        if ((event.seats == 1 || faces) && std::ranges::count(heats_, &event, &Heat::event) == 0)
            left.push_back(&event);
    Random(seedOfItem(seed_, heats_.size()), Stream::Arrivals).shuffle(left);

    std::vector<const Stage*> offered;
    const auto staleness = [&](const Stage* event) {
        return std::tuple(
            std::ranges::count(heats_, event->game, [](const Heat& each) { return each.event->game; }),
            std::ranges::count(recent_, event->key) > 0,
            !event->key.starts_with(kOwnEventPrefix) || heats_.empty(),
            (event->seats == 2) != (std::ranges::count(offered, 2, &Stage::seats) == 0),
            std::ranges::count(offered, event->game, &Stage::game));
    };
    while (offered.size() < kEventsOffered && !left.empty()) {
        offered.push_back(*std::ranges::min_element(left, {}, staleness));
        std::erase(left, offered.back());
    }
    return offered;
}

int Cup::chooser() const {
    std::vector<int> players = nextPlayers();
    if (!format_.together)
        return players.back();
    std::ranges::sort(players);
    return players[(heats_.size() - 1) % players.size()];
}

std::vector<int> Cup::nextPlayers() const {
    return isDecider(heats_.size()) ? leaders() : ranking();
}

// Watching helps, so the leader plays first. Before there is a leader, the best par in the game does.
void Cup::begin(const Stage& event) {
    std::vector<int> players = nextPlayers();
    if (heats_.empty())
        std::ranges::stable_sort(players, std::greater(),
                                 [&](int each) { return entrants_[each].parIn(event.game); });
    Heat next{&event};
    for (const int each : players)
        next.turns.push_back({each, format_.handicaps ? entrants_[each].parIn(event.game) : kUsualPar});
    heats_.push_back(next);
}

// A newcomer starts level with whoever trails. Someone who comes back has the points that they left with.
void Cup::setEntrants(const std::vector<Entrant>& entrants) {
    const int trailing = format_.together ? 0 : pointsOf(ranking().back());
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        if (index < entrants_.size())
            entrants_[index].present = entrants[index].present;
        else
            entrants_.emplace_back(entrants[index]).headStart = trailing;
    }
}

void Cup::setAids(int entrant, const Aids& aids) {
    entrants_[entrant].aids = aids;
    for (Turn& turn : heats_.back().turns)
        if (turn.entrant == entrant && !turn.merit && format_.handicaps)
            turn.par = entrants_[entrant].parIn(heat().event->game);
}

// An empty key separates the two cups.
std::vector<std::string> Cup::recentAfterwards() const {
    std::vector<std::string> keys(heats_.size() + 1);
    std::ranges::transform(heats_, keys.begin(), [](const Heat& each) { return each.event->key; });
    keys.insert(keys.end(), recent_.begin(), std::ranges::find(recent_, ""));
    return keys;
}

} // namespace petka::cup
