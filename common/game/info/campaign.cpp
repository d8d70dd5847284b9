#include "common/game/info/campaign.h"

#include "common/text/stage_files.h"

#include <QLocale>

namespace petka {
namespace {

struct GoalWords {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

Text wordsFor(const ExtraGoal& goal, const std::function<Text(const ExtraGoal&)>& wording) {
    const bool atMost = goal.bound == ExtraGoal::Bound::AtMost;
    const int amount = goal.amount;
    if (goal.measure == "seconds" && atMost)
        return [amount] { return GoalWords::tr("Finish within %1").arg(minutesAndSeconds(amount)); };
    if (goal.measure == "points" && !atMost)
        return [amount] { return GoalWords::tr("Score %n point(s)", nullptr, amount); };
    return wording(goal);
}

} // namespace

std::vector<StageInfo> stagesOf(std::span<const Stage> files,
                                const std::function<Text(const ExtraGoal&)>& wording) {
    std::vector<StageInfo> stages;
    for (const Stage& file : files)
        stages.push_back(
            {.mode = {QString::fromStdString(stageMode(stages.size())), inCurrentLanguage(file.name),
                      inCurrentLanguage(file.goal)},
             .key = QString::fromStdString(file.key),
             .chapter = file.chapter,
             .extraGoals = {wordsFor(file.extraGoals[0], wording), wordsFor(file.extraGoals[1], wording)},
             .file = &file});
    return stages;
}

QString passedOfAll(const MarkSheet& marks) {
    return QString("%1 / %2").arg(marks.passed()).arg(marks.size());
}

QString standingOf(const MarkSheet& marks) {
    return GoalWords::tr("Passed: %1").arg(passedOfAll(marks)) + "  ·  " +
           GoalWords::tr("Average mark: %1").arg(averageMark(marks));
}

QString averageMark(const MarkSheet& marks) {
    const std::optional<double> average = marks.average();
    return average ? QLocale().toString(*average, 'f', 2) : "—";
}

} // namespace petka
