#include "common/game/info/campaign.h"

#include "common/text/stage_files.h"

#include <QLocale>

namespace petka {
namespace {

struct GoalWords {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

Text wordsFor(const ExtraGoal& goal, const Stage& file, const GoalWordings& wordings) {
    const std::string anyAmount = goal.measure + (goal.bound == ExtraGoal::Bound::AtMost ? " <=" : " >=");
    const std::string exact = anyAmount + ' ' + std::to_string(goal.amount);
    for (const std::string& form : {exact, anyAmount})
        if (const auto found = wordings.find(form); found != wordings.end())
            return std::bind_front(found->second, goal.amount);
    throw std::runtime_error(describe(file, {goal.line, "the game has no words for '" + exact + "'"}));
}

} // namespace

CampaignBook Campaign::bookOf(int stage) const {
    if (secondBook && stage >= secondBook->place.firstStage)
        return *secondBook;
    return {title, detail, congratulation, ending};
}

std::vector<StageInfo> stagesOf(std::span<const Stage> files, GoalWordings wordings,
                                Picture (*previewOf)(const Stage&)) {
    wordings["seconds <="] = [](int most) {
        return GoalWords::tr("Finish within %1").arg(minutesAndSeconds(most));
    };
    wordings["points >="] = [](int least) { return GoalWords::tr("Score %n point(s)", nullptr, least); };
    std::vector<StageInfo> stages;
    for (const Stage& file : files) {
        StageInfo stage{.mode = {QString::fromStdString(stageMode(stages.size())),
                                 inCurrentLanguage(file.name), inCurrentLanguage(file.goal)},
                        .key = QString::fromStdString(file.key),
                        .chapter = file.chapter,
                        .extraGoals = {},
                        .file = &file};
        if (previewOf != nullptr)
            stage.mode.picture = previewOf(file);
        for (const ExtraGoal& goal : file.extraGoals)
            stage.extraGoals.push_back(wordsFor(goal, file, wordings));
        stages.push_back(std::move(stage));
    }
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
