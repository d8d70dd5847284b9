#include "common/game/info/campaign.h"

#include "common/text/stage_files.h"

#include <QLocale>

namespace petka {
namespace {

struct GoalWords {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

std::string formOf(const ExtraGoal& goal) {
    return goal.measure + (goal.bound == ExtraGoal::Bound::AtMost ? " <=" : " >=");
}

Text wordsFor(const ExtraGoal& goal, const GoalWordings& wordings) {
    const std::string exact = formOf(goal) + ' ' + std::to_string(goal.amount);
    for (const std::string& form : {exact, formOf(goal)})
        if (const auto found = wordings.find(form); found != wordings.end())
            return std::bind_front(found->second, goal.amount);
    return verbatim(QString::fromStdString(exact));
}

/// Returns the target as a task where the game has words for its count, and otherwise as a bare figure.
Text targetInWords(const Measure& measure, const GoalWordings& wordings) {
    const ExtraGoal goal{measure.count, ExtraGoal::Bound::AtLeast, measure.target};
    const Text task = measure.kind == Measure::Kind::Most && wordings.contains(formOf(goal))
                          ? wordsFor(goal, wordings)
                          : Text([measure] { return meritInWords(measure, measure.target); });
    return [task] {
        const QString words = task();
        //: %1 is a count, a time, or a task such as "score 300 points".
        return GoalWords::tr("To pass: %1").arg(words.left(1).toLower() + words.mid(1));
    };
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
    if (const std::optional<Measure>& measure = file.conditions.measure; measure && measure->target > 0)
        stage.target = targetInWords(*measure, wordings);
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

QString meritInWords(const Measure& measure, int merit) {
    switch (measure.kind) {
    case Measure::Kind::Most: return QString::number(merit);
    case Measure::Kind::Longest: return secondsWithTenths(merit / 10.0);
    case Measure::Kind::Quickest: break;
    }
    return merit < Measure::kFinishMerit
               ? QString("%1%").arg(100 * merit / Measure::kFinishMerit)
               : secondsWithTenths(1.0 * measure.seconds * Measure::kFinishMerit / merit);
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
