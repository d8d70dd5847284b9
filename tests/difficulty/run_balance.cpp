#include "tests/difficulty/run_balance.h"

#include <future>
#include <set>

namespace petka::test {
namespace {

constexpr int kRunLimitSteps = stepsInSeconds(1800);

template <typename Test>
int percentOf(const std::vector<Result>& runs, Test test) {
    return static_cast<int>(100 * std::ranges::count_if(runs, test) / std::ssize(runs));
}

bool isWon(const Result& run) {
    return run.status.outcome == Outcome::Won;
}

} // namespace

RunBalance::RunBalance(const Rules& rules, const Terms& terms, int seeds) : terms_(terms) {
    std::vector<std::future<void>> playing;
    playing.reserve(runs_.size());
    for (std::size_t player = 0; player < runs_.size(); ++player)
        playing.push_back(std::async(std::launch::async, [&, player] {
            for (int seed = 1; seed <= seeds; ++seed)
                runs_[player].push_back(simulate(rules, rules.setupOf(rules.facts.run.mode, seed),
                                                 static_cast<SimulatedPlayer>(player), kRunLimitSteps));
        }));
    for (std::future<void>& each : playing)
        each.get();
}

int RunBalance::percentWon(SimulatedPlayer player) const {
    return percentOf(runsOf(player), isWon);
}

int RunBalance::percentPastFirstBoss(SimulatedPlayer player) const {
    return percentOf(runsOf(player), [this](const Result& run) {
        return run.counts.at(terms_.progress) >= terms_.pastFirstBoss;
    });
}

double RunBalance::medianMinutesOfWins(SimulatedPlayer player) const {
    std::vector<int> steps;
    for (const Result& run : runsOf(player))
        if (isWon(run))
            steps.push_back(run.status.steps);
    std::ranges::sort(steps);
    return steps.empty() ? 0 : secondsIn(steps[steps.size() / 2]) / 60;
}

int RunBalance::upgradesTaken() const {
    std::set<std::string> taken;
    for (const Result& run : runsOf(SimulatedPlayer::Computer))
        taken.insert(run.upgrades.begin(), run.upgrades.end());
    return static_cast<int>(taken.size());
}

int RunBalance::unlikeWinningBuilds() const {
    using Build = std::set<std::string>;
    std::vector<Build> unlike;
    for (const Result& run : runsOf(SimulatedPlayer::Computer)) {
        const Build build(run.upgrades.begin(), run.upgrades.end());
        const auto resembles = [&build](const Build& other) {
            return 3 * std::ranges::count_if(build,
                                             [&other](const std::string& id) { return other.contains(id); }) >
                   std::ssize(build);
        };
        if (isWon(run) && std::ranges::none_of(unlike, resembles))
            unlike.push_back(build);
    }
    return static_cast<int>(unlike.size());
}

bool RunBalance::listsRepeat() const {
    std::set<std::vector<std::string>> lists;
    return !std::ranges::all_of(runsOf(SimulatedPlayer::Computer),
                                [&lists](const Result& run) { return lists.insert(run.upgrades).second; });
}

QStringList RunBalance::faults() const {
    using enum SimulatedPlayer;
    QStringList found;
    const auto demand = [&found](bool met, const QString& fault) {
        if (!met)
            found << fault;
    };
    demand(percentWon(Computer) >= 30 && percentWon(Computer) <= 80, "the computer does not win 30 to 80%");
    demand(medianMinutesOfWins(Computer) >= terms_.leastMinutes &&
               medianMinutesOfWins(Computer) <= terms_.mostMinutes,
           "the computer's median win is too quick or too slow");
    demand(percentWon(Novice) < percentWon(Computer), "the novice wins as often as the computer");
    demand(percentPastFirstBoss(Novice) >= 50, "the novice beats the first boss in under half of its runs");
    for (const SimulatedPlayer blind : {Random, Idle, Circler})
        demand(percentPastFirstBoss(blind) == 0, "blind play beats the first boss");
    demand(upgradesTaken() >= terms_.leastUpgrades, "too few upgrades get taken");
    demand(unlikeWinningBuilds() >= terms_.leastUnlikeBuilds, "the computer wins with too few unlike builds");
    demand(!listsRepeat(), "two runs take the same list of upgrades");
    return found;
}

QString RunBalance::table() const {
    QString text =
        "| Player | Wins, % | Beats the first boss, % | Median win, minutes |\n|---|---|---|---|\n";
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        const auto player = static_cast<SimulatedPlayer>(index);
        text += QString("| `%1` | %2 | %3 | %4 |\n")
                    .arg(kSimulatedPlayerNames[index])
                    .arg(percentWon(player))
                    .arg(percentPastFirstBoss(player))
                    .arg(percentWon(player) == 0 ? QString()
                                                 : QString::number(medianMinutesOfWins(player), 'f', 1));
    }
    return text + QString("\nThe computer takes %1 different upgrades, and wins with %2 unlike builds.\n")
                      .arg(upgradesTaken())
                      .arg(unlikeWinningBuilds());
}

} // namespace petka::test
