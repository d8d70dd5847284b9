#include "tests/difficulty/difficulty.h"

#include <future>
#include <numeric>

namespace petka::test {
namespace {

constexpr int kLimitSteps = stepsInSeconds(600);

} // namespace

Difficulty::Difficulty(const Rules& rules, Terms terms, int blindSeeds)
    : leastMinutes_(rules.facts.leastCampaignMinutes), terms_(std::move(terms)) {
    std::vector<std::future<Row>> measured;
    measured.reserve(rules.stages.size());
    for (std::size_t stage = 0; stage < rules.stages.size(); ++stage)
        measured.push_back(std::async(
            std::launch::async, measure, std::cref(rules), stage,
            terms_.shownElsewhere.contains(QString::fromStdString(rules.stages[stage].key)), blindSeeds));
    for (std::future<Row>& row : measured)
        rows_.push_back(row.get());
    for (Row& row : rows_)
        row.isPuzzle = terms_.puzzles.contains(QString::fromStdString(row.stage->key));
}

Difficulty::Row Difficulty::measure(const Rules& rules, std::size_t stage, bool shownElsewhere,
                                    int blindSeeds) {
    Row row{&rules.stages[stage]};
    std::vector<int> winningSteps;
    for (std::size_t index = 0; index < row.passes.size(); ++index) {
        const auto player = static_cast<SimulatedPlayer>(index);
        const int seeds =
            player == SimulatedPlayer::Random || player == SimulatedPlayer::Idle ? blindSeeds : kSeeds;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Result run = simulate(rules, rules.setupOf(stageMode(stage), seed), player, kLimitSteps);
            row.noviceTimeOuts += player == SimulatedPlayer::Novice && run.outOfTime ? 1 : 0;
            if (run.mark() == kNoMark)
                continue;
            row.passes[index] += kSeeds / seeds;
            if (player == SimulatedPlayer::Computer) {
                row.topMarks += run.mark() == kTopMark ? 1 : 0;
                winningSteps.push_back(run.status.steps);
            }
        }
    }
    row.topMarkShown = shownElsewhere || row.topMarks > 0;
    for (Seed seed = kSeeds + 1; seed <= kSeedsForTopMark && !row.topMarkShown; ++seed)
        row.topMarkShown =
            simulate(rules, rules.setupOf(stageMode(stage), seed), SimulatedPlayer::Computer, kLimitSteps)
                .mark() == kTopMark;
    std::ranges::sort(winningSteps);
    row.medianSeconds = winningSteps.empty() ? 0 : secondsIn(winningSteps[winningSteps.size() / 2]);
    measureAids(rules, stage, blindSeeds, row);
    measureBlindPairs(rules, stage, blindSeeds, row);
    return row;
}

void Difficulty::measureAids(const Rules& rules, std::size_t stage, int seeds, Row& row) {
    using enum SimulatedPlayer;
    const auto markOf = [&rules](const Setup& setup, SimulatedPlayer player) {
        return simulate(rules, setup, player, kLimitSteps).mark();
    };
    Setup setup = rules.setupOf(stageMode(stage), 0);
    setup.aids = {kAllAids, kAllAids};
    for (int seed = 1; seed <= seeds; ++seed) {
        setup.seed = seed;
        const int mark = markOf(setup, Novice);
        row.aidedPercent += mark != kNoMark ? 100 / seeds : 0;
        row.aidedFivesPercent += mark == kTopMark ? 100 / seeds : 0;
    }
    row.aidedIdlePasses = markOf(setup, Idle) != kNoMark;
    row.showMePasses = markOf(rules.showingOf(stageMode(stage)), Computer) != kNoMark;
}

// An idle second player never joins, so only the other two blind players are tried in pairs.
void Difficulty::measureBlindPairs(const Rules& rules, std::size_t stage, int seeds, Row& row) {
    Setup setup = rules.setupOf(stageMode(stage), 0);
    if (rules.facts.takesPartner == nullptr || !rules.facts.takesPartner(setup))
        return;
    setup.simulatedPartner = true;
    for (const SimulatedPlayer player : {SimulatedPlayer::Random, SimulatedPlayer::Circler}) {
        int passes = 0;
        for (setup.seed = 1; std::cmp_less_equal(setup.seed, seeds); ++setup.seed)
            passes += simulate(rules, setup, player, kLimitSteps).mark() != kNoMark ? kSeeds / seeds : 0;
        int& best = row.passes[static_cast<std::size_t>(player)];
        best = std::max(best, passes);
    }
}

double Difficulty::percentPassed(SimulatedPlayer player, int firstChapter, int lastChapter) const {
    double sum = 0;
    int stages = 0;
    for (const Row& row : rows_) {
        if (!row.isPuzzle && row.stage->chapter >= firstChapter && row.stage->chapter <= lastChapter) {
            sum += row.percent(player);
            ++stages;
        }
    }
    return sum / std::max(1, stages);
}

double Difficulty::minutes() const {
    return std::accumulate(rows_.begin(), rows_.end(), 0.0,
                           [](double sum, const Row& row) { return sum + row.medianSeconds; }) /
           60;
}

QStringList Difficulty::faults() const {
    using enum SimulatedPlayer;
    QStringList found;
    const auto demand = [&found](bool met, const QString& fault) {
        if (!met)
            found << fault;
    };
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const QString mode = QString::fromStdString(stageMode(index));
        demand(row.topMarkShown, "no run shows a 5 in " + mode);
        demand(!row.aidedIdlePasses, "the aids alone pass " + mode);
        demand(row.showMePasses, "Show Me fails " + mode);
    }
    const int last = rows_.back().stage->chapter;
    demand(2 * std::ranges::count(rows_, 0, &Row::topMarks) < std::ssize(rows_),
           "the computer never gets a 5 in half of the stages or more");
    demand(percentPassed(Random, 2, last) <= 5, "random play passes over 5% after the first chapter");
    demand(percentPassed(Idle, 2, last) <= 5, "doing nothing passes over 5% after the first chapter");
    demand(std::ranges::count(rows_, 0, &Row::aidedFivesPercent) < std::ssize(rows_),
           "the aided novice earns no fives");
    demand(minutes() >= leastMinutes_, QString("it is shorter than %1 minutes").arg(leastMinutes_));
    return found + faultsOfSlope();
}

QStringList Difficulty::faultsOfSlope() const {
    using enum SimulatedPlayer;
    QStringList found;
    const auto demand = [&found](bool met, const QString& fault) {
        if (!met)
            found << fault;
    };
    int losses = 0;
    int timeOuts = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const QString mode = QString::fromStdString(stageMode(index));
        const bool endsChapter =
            index + 1 == rows_.size() || rows_[index + 1].stage->chapter != row.stage->chapter;
        const int blind = std::max({row.percent(Random), row.percent(Idle), row.percent(Circler)});
        demand(row.percent(Computer) >= 60, "the computer passes under 60% of " + mode);
        demand(row.percent(Novice) >= (endsChapter ? 35 : 25), "the novice meets a wall in " + mode);
        demand(row.aidedPercent >= 80, "the aided novice meets a wall in " + mode);
        demand(row.stage->chapter == 1 || blind <= 10, "blind play passes over 10% of " + mode);
        losses += kSeeds - row.passes[static_cast<std::size_t>(Novice)];
        timeOuts += row.noviceTimeOuts;
    }
    const auto passed = [this](int chapter) { return percentPassed(Novice, chapter, chapter); };
    const int last = rows_.back().stage->chapter;
    demand(passed(1) >= 85, "the novice passes under 85% of the first chapter");
    demand(passed(last) >= 40 && passed(last) <= 70,
           "the novice does not pass 40 to 70% of the last chapter");
    for (int chapter = 2; chapter <= last; ++chapter)
        demand(passed(chapter - 1) - passed(chapter) <= 30,
               QString("the novice drops by over 30 points in chapter %1").arg(chapter));
    demand(2 * timeOuts <= losses, "over half of the novice's losses are to the clock");
    return found;
}

QString Difficulty::table() const {
    QString text =
        "| Stage | Chapter | Computer, % | Novice, % | Random, % | Idle, % | Circler, % | Fives, % | Seconds | Aided novice, % | Its fives, % |\n"
        "|---|---|---|---|---|---|---|---|---|---|---|\n";
    int number = 0;
    for (const Row& row : rows_) {
        QStringList cells{QString("%1. %2").arg(++number).arg(row.stage->name.at("en").c_str()),
                          QString::number(row.stage->chapter)};
        for (const int passes : row.passes)
            cells << QString::number(100 * passes / kSeeds);
        cells << QString::number(100 * row.topMarks / kSeeds) << QString::number(qRound(row.medianSeconds))
              << QString::number(row.aidedPercent) << QString::number(row.aidedFivesPercent);
        text += "| " + cells.join(" | ") + " |\n";
    }
    return text + QString("\nLength: %1 minutes.\n").arg(minutes(), 0, 'f', 1);
}

} // namespace petka::test
