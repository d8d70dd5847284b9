#include "tests/difficulty/cup_balance.h"

#include "common/core/computer/fingers.h"
#include "common/text/stage_files.h"

#include <future>
#include <set>

namespace petka::test {

namespace {

constexpr int kFullSeeds = 20;
constexpr int kFullCups = 100;
/// The cups in which the pars settle, which do not count toward the novice's share against the computer.
constexpr int kSettlingCups = 5;

struct Tries {
    double merit = 0;
    double seconds = 0;
};

Tries averageOf(const cup::RulesByGame& games, const Stage& event, SimulatedPlayer player, int seeds) {
    Tries average;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Result result = cup::simulateTry(games, event, player, seed);
        average.merit += 1.0 * result.sides.front().merit / seeds;
        average.seconds += secondsIn(result.status.steps) / event.conditions.speed() / seeds;
    }
    return average;
}

/// Returns the merit of holding the keys `way` for a whole try. A player who `fires` also hammers Action and
/// the first pick.
int meritOfCamping(const Rules& rules, const Stage& event, Seed seed, Buttons way, bool fires) {
    const std::unique_ptr<AnyRound> round = rules.start(rules.setupOfEvent(event, seed));
    for (int step = 0; !round->status().over(); ++step) {
        SeatInput input{.held = way, .pressed = step == 0 ? way : Buttons()};
        for (const Button button : {Button::Action, Button::First})
            if (fires)
                step % human::kClickSteps == 0 ? input.tap(button) : input.held.add(button);
        round->step(input);
    }
    return round->result().sides.front().merit;
}

/// Returns the average merit of the way of camping that pays best.
Tries bestCampingIn(const cup::RulesByGame& games, const Stage& event, int seeds) {
    Tries best;
    for (const Buttons way : human::kWays) {
        for (const bool fires : {false, true}) {
            double merit = 0;
            for (int seed = 1; seed <= seeds; ++seed)
                merit += 1.0 * meritOfCamping(games.at(event.game), event, seed, way, fires) / seeds;
            best.merit = std::max(best.merit, merit);
        }
    }
    return best;
}

using Evenings = std::vector<cup::SimulatedFamily::Evening>;

std::future<Evenings> playCups(const cup::RulesByGame& games, std::vector<SimulatedPlayer> players,
                               bool handicaps, int cups) {
    return std::async(std::launch::async, [&games, players = std::move(players), handicaps, cups] {
        cup::SimulatedFamily family(games, builtInEvents(), players, {.handicaps = handicaps});
        Evenings evenings;
        for (int seed = 1; seed <= cups; ++seed)
            evenings.push_back(family.play(seed));
        return evenings;
    });
}

int percentWonBy(int entrant, std::span<const cup::SimulatedFamily::Evening> evenings) {
    const auto won = std::ranges::count_if(
        evenings, [entrant](const auto& each) { return each.cup.leaders() == std::vector{entrant}; });
    return qRound(100.0 * static_cast<double>(won) / static_cast<double>(evenings.size()));
}

} // namespace

CupBalance::CupBalance(const cup::RulesByGame& games, int seeds, int cups) : games_(games) {
    measureEvents(seeds);
    if (cups > 0)
        measureFamilies(cups);
}

// The average of a few seeds is rough, so a sample is allowed to be further from an event's par.
void CupBalance::measureEvents(int seeds) {
    using enum SimulatedPlayer;
    const double parTolerance = seeds < kFullSeeds ? 0.45 : 0.1;
    lines_
        << "| Event | Par | Computer | Novice % | Circler % | Random % | Idle % | Camper % | Computer's s | Novice's s |"
        << "|---|---|---|---|---|---|---|---|---|---|";
    for (const Stage& event : builtInEvents()) {
        if (event.seats > 1)
            continue;
        std::vector<std::future<Tries>> running;
        for (const SimulatedPlayer player : {Computer, Novice, Circler, Random, Idle})
            running.push_back(std::async(std::launch::async, averageOf, std::cref(games_), std::cref(event),
                                         player, seeds));
        running.push_back(
            std::async(std::launch::async, bestCampingIn, std::cref(games_), std::cref(event), seeds));
        std::vector<Tries> tries(running.size());
        std::ranges::transform(running, tries.begin(), [](std::future<Tries>& each) { return each.get(); });
        const QString key = QString::fromStdString(event.key);
        QStringList cells{key, QString::number(event.par), QString::number(tries[0].merit, 'f', 1)};
        for (const Tries& each : std::span(tries).subspan(1))
            cells << QString::number(100 * each.merit / std::max(1.0, tries[0].merit), 'f', 0);
        cells << QString::number(tries[0].seconds, 'f', 0) << QString::number(tries[1].seconds, 'f', 0);
        lines_ << "| " + cells.join(" | ") + " |";
        if (std::abs(tries[0].merit - event.par) > std::max(0.5, parTolerance * event.par))
            faults_ << QString("%1: the par is %2, but the computer's average is %3")
                           .arg(key, cells[1], cells[2]);
        if (std::max({tries[2].merit, tries[3].merit, tries[4].merit, tries[5].merit}) > tries[1].merit)
            faults_ << key + ": a blind player does better than the novice";
    }
}

// In a sample, each share may miss by the 15 points that chance easily makes over so few cups.
void CupBalance::measureFamilies(int cups) {
    using enum SimulatedPlayer;
    const int slack = cups < kFullCups ? 15 : 0;
    auto level = playCups(games_, {Computer, Novice}, true, cups);
    auto bare = playCups(games_, {Computer, Novice}, false, cups);
    auto blind = playCups(games_, {Novice, Random, Idle}, true, cups);
    const Evenings four = playCups(games_, {Computer, Novice, Computer, Novice}, true, cups).get();
    lines_ << "" << "| Players | Measured | Must |" << "|---|---|---|";
    const auto demand = [&](const QString& players, int percent, int least, int most) {
        lines_ << QString("| %1 | The novice wins %2% | %3 to %4% |")
                      .arg(players)
                      .arg(percent)
                      .arg(least)
                      .arg(most);
        if (percent < least - slack || percent > most + slack)
            faults_ << lines_.last();
    };
    const Evenings levelled = level.get();
    demand("`computer,novice`, after the fifth cup",
           percentWonBy(1, std::span(levelled).subspan(kSettlingCups)), 30, 55);
    demand("The same, `--no-handicap`", percentWonBy(1, bare.get()), 0, 20);
    demand("`novice,random,idle`", percentWonBy(0, blind.get()), 90, 100);

    std::set<const Stage*> seen;
    for (const auto& evening : four)
        for (const cup::Heat& heat : evening.cup.heats())
            seen.insert(heat.event);
    const auto [shortest, longest] =
        std::ranges::minmax_element(four, {}, &cup::SimulatedFamily::Evening::minutes);
    const auto events = std::ranges::count(builtInEvents(), 1, &Stage::seats);
    lines_
        << QString(
               "| `computer,novice,computer,novice` | %1 to %2 minutes; %3 of %4 events | 8 to 15 minutes; every event |")
               .arg(shortest->minutes, 0, 'f', 1)
               .arg(longest->minutes, 0, 'f', 1)
               .arg(seen.size())
               .arg(events);
    if (shortest->minutes < 8 || longest->minutes > 15 || (slack == 0 && std::ssize(seen) < events))
        faults_ << lines_.last();
}

} // namespace petka::test
