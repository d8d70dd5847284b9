#include "tests/difficulty/challenge_balance.h"

#include "common/text/challenge.h"

#include <future>

namespace petka::test {
namespace {

constexpr int kComputersTries = 5;

struct ChallengeDay {
    QDate date;
    QString fault{};
    int target = 0;
    int computer = 0; ///< The merit of the computer's first try that passed, or else of its best.
    int seconds = 0;  ///< The length of that try.
    int novice = 0;
    bool novicePasses = false;
    int blind = 0; ///< The better merit of the idle player and the circler.
};

ChallengeDay playChallenge(const Rules& rules, QDate date) {
    const Stage stage = challenge::stageOn(date, rules);
    const auto play = [&](SimulatedPlayer player, Seed seed) {
        return simulate(rules, rules.setupOf(stage, seed), player, stepsInSeconds(600));
    };
    const auto passes = [](const Result& result) { return result.status.outcome == Outcome::Won; };
    const int target = stage.conditions.measure.value_or(Measure{}).target;
    ChallengeDay day{date, "the computer does not pass", target > 0 ? target : Measure::kFinishMerit};
    for (Seed seed = 1; seed <= kComputersTries && !day.fault.isEmpty(); ++seed) {
        const Result result = play(SimulatedPlayer::Computer, seed);
        day.computer = std::max(day.computer, result.sides.front().merit);
        day.seconds = result.status.steps / stage.conditions.speed() / kStepsPerSecond;
        if (passes(result))
            day.fault.clear();
    }
    const Result novice = play(SimulatedPlayer::Novice, 1);
    day.novice = novice.sides.front().merit;
    day.novicePasses = passes(novice);
    for (const SimulatedPlayer player : {SimulatedPlayer::Idle, SimulatedPlayer::Circler}) {
        const Result result = play(player, 1);
        day.blind = std::max(day.blind, result.sides.front().merit);
        if (passes(result))
            day.fault = "a blind player passes";
    }
    return day;
}

QString rowOfRecipe(const QString& recipe, const std::vector<ChallengeDay>& days) {
    const auto sorted = [&days](int ChallengeDay::* figure) {
        std::vector<int> figures(days.size());
        std::ranges::transform(days, figures.begin(), figure);
        std::ranges::sort(figures);
        return figures;
    };
    const std::size_t middle = days.size() / 2;
    return QString("| %1 | %2 | %3 | %4 | %5 | %6 | %7 | %8 | %9 |\n")
        .arg(recipe)
        .arg(days.size())
        .arg(sorted(&ChallengeDay::target)[middle])
        .arg(sorted(&ChallengeDay::blind).back())
        .arg(sorted(&ChallengeDay::computer).front())
        .arg(sorted(&ChallengeDay::computer)[middle])
        .arg(sorted(&ChallengeDay::novice)[middle])
        .arg(100 * std::ranges::count_if(days, &ChallengeDay::novicePasses) / std::ssize(days))
        .arg(sorted(&ChallengeDay::seconds)[middle]);
}

} // namespace

ChallengeBalance measureChallenges(const QMap<QString, Rules>& games, QDate first, int days,
                                   const QString& only) {
    std::vector<ChallengeDay> played(days);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < days; index = next++) {
            const QDate date = first.addDays(index);
            try {
                if (challenge::recipeOn(date).contains(only))
                    played[index] = playChallenge(games[challenge::gameOn(date)], date);
            } catch (const StageError& error) {
                played[index] = {date, QString("line %1: %2").arg(error.line()).arg(error.what())};
            }
        }
    };
    std::future<void> helper = std::async(std::launch::async, work);
    work();
    helper.get();

    ChallengeBalance balance{
        "| Recipe | Days | To pass | Best blind try | Computer's worst | Its median | Novice's median | "
        "Novice passes, % | Computer's seconds |\n|---|---|---|---|---|---|---|---|---|\n",
        {}};
    std::map<QString, std::vector<ChallengeDay>> byRecipe;
    std::erase_if(played, [](const ChallengeDay& day) { return day.date.isNull(); });
    for (const ChallengeDay& day : played) {
        byRecipe[challenge::recipeOn(day.date)].push_back(day);
        if (!day.fault.isEmpty())
            balance.faults << day.date.toString(Qt::ISODate) + ' ' + challenge::recipeOn(day.date) + ": " +
                                  day.fault;
    }
    for (const auto& [recipe, itsDays] : byRecipe)
        balance.table += rowOfRecipe(recipe, itsDays);
    return balance;
}

} // namespace petka::test
