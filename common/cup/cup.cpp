// A cup's start, its turns and its saved state.
#include "common/cup/cup.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::cup {

namespace {

void entrantFields(Entrant& entrant, Fields saved) {
    saved["player"].text(entrant.player);
    saved["face"].number(entrant.face, 0, kMostEntrants - 1);
    saved["pace"].number(entrant.aids.pacePercent, Aids::kSlowestPercent, 100);
    saved["sturdy"].number(entrant.aids.sturdy, 0, Aids::kSturdiest);
    saved["noHurry"].flag(entrant.aids.noHurry);
    saved["steadyHand"].flag(entrant.aids.steadyHand);
    saved["present"].flag(entrant.present);
    saved["headStart"].number(entrant.headStart, 0, 1000);
    std::vector<std::pair<std::string, int>> pars(entrant.pars.begin(), entrant.pars.end());
    saved["pars"].list(pars, kMostPars + kLengths.back() + kMostDeciders, [](auto& par, Fields each) {
        each["game"].text(par.first);
        each["par"].number(par.second, kLeastPar, kMostPar);
    });
    entrant.pars = {pars.begin(), pars.end()};
}

void heatFields(Heat& heat, Fields saved, std::span<const Stage> events, int entrants) {
    std::string key = saved.loading() ? "" : heat.event->key;
    saved["event"].text(key);
    const auto event = std::ranges::find(events, key, &Stage::key);
    saved.require(event != events.end());
    heat.event = &*event;
    saved["turns"].list(heat.turns, kMostPlayers, [entrants](Turn& turn, Fields each) {
        each["entrant"].number(turn.entrant, 0, entrants - 1);
        each["par"].number(turn.par, kLeastPar, kMostPar);
        each["merit"].optional(turn.merit,
                               [](int& merit, Fields value) { value.number(merit, 0, kMostPoints); });
    });
    saved.require(
        heat.turns.size() >= kFewestPlayers &&
        std::ranges::is_partitioned(heat.turns, [](const Turn& turn) { return turn.merit.has_value(); }) &&
        std::ranges::all_of(heat.turns,
                            [&](const Turn& turn) { return heat.turnOf(turn.entrant) == &turn; }));
    saved.require(event->seats == 1 || (heat.turns.size() == 2 && heat.begun() == heat.over()));
}

} // namespace

int Entrant::parIn(const std::string& game) const {
    const auto known = pars.find(game);
    return known != pars.end() ? known->second : firstPar(aids);
}

Cup::Cup(std::span<const Stage> events, Format format, std::vector<Entrant> entrants, Seed seed,
         std::vector<std::string> recent)
    : events_(events), format_(format), entrants_(std::move(entrants)), seed_(seed),
      recent_(std::move(recent)) {
    begin(*offer().front());
}

Cup::Cup(std::span<const Stage> events, const std::string& state) : events_(events) {
    loadState(*this, state);
}

bool Cup::over() const {
    const auto played = static_cast<int>(heats_.size());
    return heat().over() && played >= format_.events &&
           (format_.together || leaders().size() == 1 || played == format_.events + kMostDeciders);
}

std::span<const Turn> Cup::turnsToPlay() const {
    const auto next = std::ranges::find(heat().turns, std::optional<int>(), &Turn::merit);
    return {next, heat().over() ? next : next + heat().event->seats};
}

Seed Cup::seedOfTurn() const {
    const Seed shared = Random(seedOfItem(seed_, heats_.size())).next();
    return heat().event->seedsApart ? seedOfItem(shared, turnsToPlay().front().entrant) : shared;
}

// A result against another person says little about the player alone, so it moves no par.
void Cup::record(std::span<const int> merits) {
    Heat& current = heats_.back();
    auto next = std::ranges::find(current.turns, std::optional<int>(), &Turn::merit);
    for (const int merit : merits.first(std::min(merits.size(), turnsToPlay().size())))
        (next++)->merit = merit;
    if (!current.over() || current.event->seats > 1)
        return;
    for (const Turn& turn : current.turns) {
        Entrant& entrant = entrants_[turn.entrant];
        const int par = parAfter(entrant.parIn(current.event->game), current.achievedIn(turn));
        entrant.pars[current.event->game] = par;
    }
}

void Cup::fields(Fields saved) {
    saved["events"].number(format_.events, kLengths.front(), kLengths.back());
    saved["together"].flag(format_.together);
    saved["handicaps"].flag(format_.handicaps);
    saved["faceToFace"].flag(format_.faceToFace);
    saved["seed"].bits(seed_);
    saved["recent"].list(recent_, kMostRecentKeys, [](std::string& key, Fields each) { each.text(key); });
    saved["entrants"].list(entrants_, kMostEntrants, entrantFields);
    const auto present = std::ranges::count(entrants_, true, &Entrant::present);
    saved.require(present >= kFewestPlayers && present <= kMostPlayers);
    saved["heats"].list(heats_, format_.events + kMostDeciders, [this](Heat& each, Fields node) {
        heatFields(each, node, events_, static_cast<int>(entrants_.size()));
    });
    saved.require(!heats_.empty() && std::all_of(heats_.begin(), heats_.end() - 1, std::mem_fn(&Heat::over)));
}

} // namespace petka::cup
