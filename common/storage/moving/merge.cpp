#include "common/storage/moving/merge.h"

#include "common/storage/challenge_history.h"
#include "common/storage/days.h"
#include "common/storage/ended_rounds.h"
#include "common/storage/progress.h"
#include "common/storage/records.h"

#include <QCryptographicHash>

namespace petka::moving {
namespace {

const QString kSplitsKey = "tetris/bestSprintSplits";

bool startsWith(const QString& key, const QString& prefix) {
    return key.startsWith(prefix, Qt::CaseInsensitive);
}

/// Gives `ours` exactly what `theirs` has under `key`, which may be nothing.
void copyKey(ProfileValues& ours, const ProfileValues& theirs, const QString& key) {
    if (theirs.contains(key))
        ours[key] = theirs[key];
    else
        ours.remove(key);
}

void keepLarger(ProfileValues& ours, const ProfileValues& theirs, const QString& key) {
    const NumberSetting number{key, 0, 0, std::numeric_limits<int>::max()};
    if (number.read(theirs) > number.read(ours))
        ours[key] = theirs[key];
}

/// Returns the group of keys that make sense only together with `key`, or an empty string if it stands alone.
QString unitOf(const QString& key) {
    static const QList<std::pair<QString, int>> partsByPrefix{
        {"aids/", 1}, {"keys/", 2}, {"pads/", 2}, {"hive/draft/", 2}, {"adventures/run/", 2}};
    for (const auto& [prefix, parts] : partsByPrefix)
        if (startsWith(key, prefix))
            return key.section('/', 0, parts - 1);
    return {};
}

void mergeMark(ProfileValues& ours, const ProfileValues& theirs, const QString& game, const QString& stage) {
    const auto merit = [&](const ProfileValues& values) {
        return std::pair(progress::markOf(values, game, stage), !progress::isAided(values, game, stage));
    };
    const QString goalKey = game + "/goalMet/" + stage;
    if (merit(theirs) > merit(ours)) {
        copyKey(ours, theirs, game + "/marks/" + stage);
        copyKey(ours, theirs, game + "/aided/" + stage);
        copyKey(ours, theirs, goalKey);
    } else if (merit(theirs) == merit(ours) && !ours.contains(goalKey)) {
        copyKey(ours, theirs, goalKey);
    }
}

/// Returns the step at which the best sprint ended, or the largest number if there is none.
int sprintSteps(const ProfileValues& values) {
    const int steps = TextSetting{kSplitsKey}.read(values).section(' ', -1).toInt();
    return steps > 0 ? steps : std::numeric_limits<int>::max();
}

/// Returns a text that is the same for two copies of one record under different keys. A record with no time,
/// such as the number of a solved level, is the same whenever it was set.
QString identityOf(const QString& key, const QVariant& stored) {
    constexpr int kMsField = 2;
    constexpr int kDateField = 4;
    QStringList fields = stored.toStringList();
    if (fields.size() > kDateField && fields[kMsField] == "0")
        fields[kDateField].clear();
    return key.section('/', 0, -2) + '\n' + fields.join('\n');
}

/// Whether two entries hold the same result. Their names may differ, since players can be renamed.
bool isSameResult(const QVariant& one, const QVariant& other) {
    constexpr int kResultFields = 5;
    return one == other ||
           one.toStringList().mid(0, kResultFields) == other.toStringList().mid(0, kResultFields);
}

// A table may end up with more than ten records. It shows the best ten, and drops the rest at its next entry.
void mergeRecords(ProfileValues& ours, const ProfileValues& theirs) {
    QSet<QString> underOtherKeys;
    for (auto entry = ours.cbegin(); entry != ours.cend(); ++entry)
        if (!isSameResult(*entry, theirs.value(entry.key())))
            underOtherKeys.insert(identityOf(entry.key(), *entry));
    for (auto entry = theirs.begin(); entry != theirs.end(); ++entry) {
        QString key = entry.key();
        if (isSameResult(ours.value(key), *entry))
            continue;
        const QString identity = identityOf(key, *entry);
        // Upgrades give records fixed keys, so two profiles can hold different records under one key.
        if (ours.contains(key))
            key +=
                '-' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).left(4).toHex();
        if (!underOtherKeys.contains(identity) && !ours.contains(key))
            ours[key] = *entry;
    }
}

/// Whether `theirs` is a later state of the puzzle in `group`, with no fewer bees placed.
bool hasGoneFurther(const ProfileValues& theirs, const ProfileValues& ours, const QString& group) {
    const TextSetting begun{group + "/begun"};
    const TextSetting drops{group + "/drops"};
    return begun.read(theirs) > begun.read(ours) &&
           drops.read(theirs).count(':') >= drops.read(ours).count(':');
}

/// Hints and time that were spent on either computer stay spent.
void mergePuzzle(ProfileValues& ours, const ProfileValues& theirs, const QString& group) {
    if (hasGoneFurther(theirs, ours, group))
        for (const char* name : {"/begun", "/drops", "/moves", "/crosses", "/rings"})
            copyKey(ours, theirs, group + name);
    keepLarger(ours, theirs, group + "/hints");
    keepLarger(ours, theirs, group + "/skipped");
    keepLarger(ours, theirs, group + "/seconds");
}

} // namespace

void mergePlayerValues(ProfileValues& ours, const ProfileValues& theirs) {
    const ProfileValues before = ours;
    for (auto entry = theirs.begin(); entry != theirs.end(); ++entry) {
        const QString& key = entry.key();
        const QString kind = key.count('/') >= 2 ? key.section('/', 1, 1).toLower() : QString();
        if (kind == "marks") {
            mergeMark(ours, theirs, key.section('/', 0, 0), key.section('/', 2));
        } else if (kind == "aided" || kind == "goalmet") {
            continue; // These go with their mark.
        } else if (!ours.contains(key)) {
            if (const QString unit = unitOf(key); unit.isEmpty() || valuesIn(before, unit).isEmpty())
                ours[key] = *entry;
        } else if (kind == "statistics") {
            keepLarger(ours, theirs, key); // A sum would count the rounds that both sides know of twice.
        }
    }
    if (sprintSteps(theirs) < sprintSteps(ours))
        copyKey(ours, theirs, kSplitsKey);
}

void mergeDataFile(const QString& name, ProfileValues& ours, const ProfileValues& theirs) {
    if (ours.isEmpty())
        ours = theirs;
    else if (name.startsWith(RecordTable::kFilePrefix))
        mergeRecords(ours, theirs);
    else if (name.startsWith(challenge::kFilePrefix))
        challenge::merge(ours, theirs);
    else if (name.endsWith(kSeenFileSuffix) || name == ended::kFile || name == days::kFile)
        for (const ProfileKey& key : theirs.keys())
            WordSetSetting{key}.addAll(ours, theirs);
    else
        addMissing(ours, theirs);
}

void addMissing(ProfileValues& ours, const ProfileValues& theirs) {
    for (auto entry = theirs.begin(); entry != theirs.end(); ++entry)
        if (!ours.contains(entry.key()))
            ours[entry.key()] = *entry;
}

void mergePuzzles(ProfileValues& ours, const ProfileValues& theirs, const ProfileValues& player,
                  const QSet<QString>& closed) {
    const ProfileValues before = ours;
    for (auto entry = theirs.begin(); entry != theirs.end(); ++entry) {
        const QString group = entry.key().section('/', 0, -2);
        const bool passed = startsWith(group, "hive/attempts/") &&
                            progress::markOf(player, "hive", "level-" + group.section('/', 2)) != kNoMark;
        if (const auto next = before.lowerBound(QString(group + '/'));
            next != before.end() && startsWith(next.key(), group + '/'))
            mergePuzzle(ours, theirs, group);
        else if (!passed && !closed.contains(group) && !ours.contains(entry.key()))
            ours[entry.key()] = *entry;
    }
}

bool isUnusedPack(const QString& file, const ProfileValues& puzzles) {
    const QString prefix = "hive-pack-";
    return file.startsWith(prefix) && std::ranges::count(puzzles, QVariant(file.mid(prefix.size()))) == 0;
}

} // namespace petka::moving
