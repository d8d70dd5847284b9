#include "games/hive/view/puzzles/draft.h"

#include "common/core/stage/stage_reader.h"
#include "common/core/workshop/document.h"
#include "common/text/stage_files.h"
#include "games/hive/model/shape.h"
#include "games/hive/model/timed/plan.h"

namespace petka::hive {
namespace {

const TextSetting kDraftCells{"hive/draft/cells"};
const TextSetting kDraftBees{"hive/draft/bees"};

} // namespace

Level storedDraft(const PlayerProfile& profile) {
    Level level;
    const QStringList rows = profile.get(kDraftCells).split(' ').mid(0, kSide);
    for (int row = 0; row < rows.size(); ++row)
        for (int column = 0; column < rows[row].size(); ++column)
            level.comb.set({row, column},
                           CellType::fromCharacter(rows[row][column].toLatin1()).value_or(CellType()));
    for (const QString& word : profile.get(kDraftBees).split(' ').mid(0, kMostBees))
        if (const int axes = word.toInt(); axes >= 1 && axes <= Bee::kKinds)
            level.bees.push_back({axes});
    return level;
}

void keepDraft(const PlayerProfile& profile, const Level& draft) {
    QStringList rows(kSide, QString(kSide, '.'));
    for (const Cell cell : draft.comb.cells())
        rows[cell.row][cell.column] = draft.comb.at(cell).character();
    QStringList bees;
    for (const Bee bee : draft.bees)
        bees << QString::number(bee.axes);
    profile.change([rows, bees](ProfileValues& values) {
        values[kDraftCells.key] = rows.join(' ');
        values[kDraftBees.key] = bees.join(' ');
    });
}

Stage shelfStageOf(const Level& level) {
    return stageOf({trimmed(level.comb), level.bees});
}

Stage shelfStageOf(const Stage& typed) {
    const Stage named = workshop::withField(shelfStageOf(levelOfStage(typed)), "name",
                                            inCurrentLanguage(typed.name)().toStdString());
    return workshop::withField(named, "author", typed.author);
}

Level levelOfStage(const Stage& stage) {
    const Plan plan = readPlan(stage);
    if (plan.task != Task::Level)
        throw StageError(stage.gameLine,
                         FAULT("Stages", "this is an event of The Hive, which is played only in the cup"));
    return plan.level;
}

} // namespace petka::hive
