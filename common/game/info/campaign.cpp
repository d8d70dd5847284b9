#include "common/game/info/campaign.h"

#include "common/text/stage_files.h"

#include <QLocale>

namespace petka {
namespace {

struct GoalWords {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

Text wordsFor(const ExtraGoal& goal, const GoalWordings& wordings) {
    const std::string anyAmount = goal.measure + (goal.bound == ExtraGoal::Bound::AtMost ? " <=" : " >=");
    const std::string exact = anyAmount + ' ' + std::to_string(goal.amount);
    for (const std::string& form : {exact, anyAmount})
        if (const auto found = wordings.find(form); found != wordings.end())
            return std::bind_front(found->second, goal.amount);
    return verbatim(QString::fromStdString(exact));
}

} // namespace

CampaignBook Campaign::bookOf(int stage) const {
    if (secondBook && stage >= secondBook->range.firstStage)
        return *secondBook;
    return {title, detail, congratulation, ending};
}

StageInfo describeStage(const Stage& file, const QString& modeId, GoalWordings wordings) {
    wordings["seconds <="] = [](int most) {
        return GoalWords::tr("Finish within %1").arg(minutesAndSeconds(most));
    };
    wordings["points >="] = [](int least) { return GoalWords::tr("Score %n point(s)", nullptr, least); };
    StageInfo stage{{modeId,
                     file.name.empty() ? PHRASE("Stages", "Home-made stage") : inCurrentLanguage(file.name),
                     file.goal.empty() ? PHRASE("Stages", "Pass the stage") : inCurrentLanguage(file.goal)},
                    QString::fromStdString(file.key),
                    file.chapter,
                    {},
                    &file};
    stage.mode.forTwo = file.seats == 2;
    for (const ExtraGoal& goal : file.extraGoals)
        stage.extraGoals.push_back(wordsFor(goal, wordings));
    return stage;
}

std::vector<StageInfo> stagesOf(std::span<const Stage> files, const GoalWordings& wordings,
                                Picture (*previewOf)(const Stage&)) {
    std::vector<StageInfo> stages;
    for (const Stage& file : files) {
        stages.push_back(describeStage(file, QString::fromStdString(stageMode(stages.size())), wordings));
        if (previewOf != nullptr)
            stages.back().mode.picture = previewOf(file);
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
