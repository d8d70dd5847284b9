#include "games/hive/view/puzzles/shelf.h"

#include "games/hive/model/shape.h"
#include "games/hive/view/puzzles/stored_levels.h"

namespace petka::hive::shelf {
namespace {

const TextSetting kDraftCells{"hive/draft/cells"};
const TextSetting kDraftBees{"hive/draft/bees"};
const QString kFile = "hive-shelf";
const QString kGroup = "hive/shelf";

TextSetting settingOf(const QString& id, const QString& name) {
    return {kGroup + '/' + id + '/' + name};
}

Level asKept(const Level& level) {
    return {trimmed(level.comb), level.bees};
}

} // namespace

Level draft(const PlayerProfile& profile) {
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

std::vector<Kept> levels(const PlayerProfile& profile) {
    std::vector<Kept> kept;
    const ProfileValues values = profile.file(kFile);
    for (const ProfileKey& key : valuesIn(values, kGroup).keys()) {
        if (!key.endsWith("/level", Qt::CaseInsensitive))
            continue;
        const QString id = key.section('/', 0, -2);
        if (const std::vector<Level> read = levelsIn(settingOf(id, "level").read(values)); !read.empty())
            kept.push_back({id, read.front(),
                            QDateTime::fromString(settingOf(id, "kept").read(values), Qt::ISODateWithMs)});
    }
    std::ranges::stable_sort(kept, std::greater(), &Kept::time);
    return kept;
}

bool holds(const PlayerProfile& profile, const Level& level) {
    return std::ranges::count(levels(profile), asKept(level), &Kept::level) > 0;
}

void add(const PlayerProfile& profile, const Level& level) {
    const QString id = idOf(asKept(level));
    const ProfileValues added{{settingOf(id, "level").key, storedText(asKept(level))},
                              {settingOf(id, "kept").key, timeNow()}};
    profile.changeFile(kFile, [added](ProfileValues& values) { setAll(values, added); });
}

void remove(const PlayerProfile& profile, const QString& id) {
    profile.shared().backUp(Backup::Reason::RemovingLevel);
    profile.changeFile(kFile,
                       [group = kGroup + '/' + id](ProfileValues& values) { removeGroup(values, group); });
}

} // namespace petka::hive::shelf
