#include "common/storage/restore.h"

#include "common/storage/challenge_history.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/records.h"
#include "common/storage/saved_round.h"
#include "common/storage/settings.h"

namespace petka::restore {
namespace {

/// The first player's id is always 1, so before and after a fresh start it may mean different people.
bool isSamePerson(const Household& now, const Household& backup, const QString& id) {
    return now.players.contains(id) && backup.players.contains(id) &&
           (id != kFirstPlayerId ||
            settings::kFreshStart.read(now.shared) == settings::kFreshStart.read(backup.shared));
}

/// The id of a new profile's nameless player, if that player has not played. A restore removes them.
std::optional<QString> unusedPlayer(const Household& now, const Household& backup) {
    const QString id = kFirstPlayerId;
    const ProfileValues values = now.players.value(id);
    const bool unused = now.players.contains(id) && !isSamePerson(now, backup, id) &&
                        settings::kPlayerName.read(values).isEmpty() && progress::roundsPlayed(values) == 0 &&
                        progress::stagesPassed(values) == 0 &&
                        now.files.names(playerFileName(id, {})).isEmpty();
    return unused ? std::optional(id) : std::nullopt;
}

/// Returns the id of the current player who matches the backup's player `id`, by id or else by name.
std::optional<QString> counterpartOf(const Household& now, const Household& backup, const QString& id) {
    if (isSamePerson(now, backup, id))
        return id;
    const QString name = settings::kPlayerName.read(backup.players.value(id));
    const std::optional<QString> namesake = players::idNamed(now, name);
    return namesake && !name.isEmpty() && !isSamePerson(now, backup, *namesake) ? namesake : std::nullopt;
}

/// Returns `wanted`, with a number added if another player has that name: "Ana 2".
QString freeName(const Household& household, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; !name.isEmpty() && players::idNamed(household, name); ++number)
        name = asName(wanted, kLongestName - 2) + ' ' + QString::number(number);
    return name;
}

/// Loads the backup's shared records and these players' data files into memory. The result never reads the
/// disk, so the save thread can use it.
Household readWhole(const Backup& backup, const std::vector<Step>& steps) {
    const Household stored = read(backup);
    Household whole{stored.shared, stored.players, {}};
    QStringList names = stored.files.names(RecordTable::kFilePrefix);
    for (const Step& step : steps)
        names << stored.files.names(playerFileName(step.from, {}));
    for (const QString& name : std::as_const(names))
        whole.files.edit(name) = stored.files.values(name);
    return whole;
}

/// Erases a player's values and data files, except those of seen puzzles and of daily challenges.
void eraseProgress(Household& household, const QString& id) {
    household.players.remove(id);
    for (const QString& name : household.files.names(playerFileName(id, {})))
        if (!name.endsWith(kSeenFileSuffix) && !name.startsWith(playerFileName(id, challenge::kFilePrefix)))
            household.files.edit(name).clear();
}

void addWords(ProfileValues& values, const ProfileValues& more) {
    for (const QString& key : more.keys())
        if (key != kFormatKey)
            WordSetSetting{key}.addAll(values, more);
}

void restorePlayer(Household& household, const Household& backup, const Step& step) {
    ProfileValues values = backup.players.value(step.from);
    const QString name = settings::kPlayerName.read(values);
    values[settings::kPlayerName.key] = freeName(household, name);
    household.players[step.to] = values;
    if (step.from == kFirstPlayerId && step.to == kFirstPlayerId)
        household.shared[settings::kFreshStart.key] = settings::kFreshStart.read(backup.shared);
    for (const QString& stored : backup.files.names(playerFileName(step.from, {}))) {
        const QString file = stored.section('/', -1);
        const ProfileValues own = backup.files.values(stored);
        ProfileValues& restored = household.files.edit(playerFileName(step.to, file));
        if (file.endsWith(kSeenFileSuffix))
            addWords(restored, own);
        else if (file.startsWith(challenge::kFilePrefix))
            challenge::merge(restored, own);
        else
            restored = own;
        if (!file.startsWith(RecordTable::kFilePrefix))
            continue;
        // The player's records return to the shared tables that held them.
        const ProfileValues shared = backup.files.values(file);
        for (auto record = own.begin(); record != own.end(); ++record)
            if (shared.contains(record.key()))
                household.files.edit(file)[record.key()] = record.value();
    }
}

void restoreSharedRecords(Household& household, const Household& backup) {
    for (const QString& file : backup.files.names(RecordTable::kFilePrefix))
        setAll(household.files.edit(file), backup.files.values(file));
}

/// Copies the saved rounds of the players who return, all or none. A player who has been in the profile all
/// along still has every round that has not ended. A round that is there is kept, since that version is
/// newer.
bool copyRounds(const Profile& profile, const Backup& backup, const Household& stored,
                const std::vector<Step>& steps) {
    std::deque<Draft> drafts;
    for (const Step& step : steps) {
        if (isSamePerson(profile.household(), stored, step.from))
            continue;
        const QDir from(roundsFolderIn(backup.folder, step.from));
        const QDir to(roundsFolderIn(profile.folder(), step.to));
        for (const QString& name : from.entryList({"*.json"}, QDir::Files)) {
            if (to.exists(name))
                continue;
            const std::optional<QByteArray> bytes = readFile(from.filePath(name), kLargestSavedRoundBytes);
            if (!bytes || !makeFolder(to.path()) || !drafts.emplace_back(to.filePath(name), *bytes).isWhole())
                return false;
        }
    }
    return std::ranges::all_of(drafts, &Draft::commit);
}

/// Copies back the replays that a removal or a fresh start has moved into the backup, as far as there is
/// room.
void copyReplays(const Profile& profile, const Backup& backup, const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        const QDir to(replaysFolderIn(profile.folder(), step.to));
        for (const QFileInfo& file :
             QDir(replaysFolderIn(backup.folder, step.from)).entryInfoList(QDir::Files))
            if (!isDiskNearlyFull(to.path()) && makeFolder(to.path()))
                QFile::copy(file.filePath(), to.filePath(file.fileName()));
    }
}

} // namespace

Household read(const Backup& backup) {
    return ProfileFolder(backup.folder, ProfileFolder::Role::Backup).read();
}

std::optional<std::vector<Step>> plan(const Household& now, const Household& backup, const QStringList& ids) {
    Household after{{}, now.players, {}};
    if (const std::optional<QString> unused = unusedPlayer(now, backup))
        after.players.remove(*unused);
    std::vector<Step> steps;
    for (const QString& id : ids) {
        if (const std::optional<QString> counterpart = counterpartOf(now, backup, id))
            steps.push_back({id, *counterpart, true});
        else
            steps.push_back({id, after.players.contains(id) ? players::newId(after) : id});
        after.players.insert(steps.back().to, {});
    }
    return after.players.size() <= qsizetype{players::kMost} ? std::optional(steps) : std::nullopt;
}

bool apply(Profile& profile, const Backup& backup, const std::vector<Step>& steps) {
    const Household stored = readWhole(backup, steps);
    profile.flush(); // A removed player's rounds may still be waiting to be deleted.
    // The rounds are copied ahead of the save, whose new backup may make this one expire.
    if (!QFileInfo::exists(backup.folder) || !copyRounds(profile, backup, stored, steps))
        return false;
    copyReplays(profile, backup, steps);
    profile.backUp(Backup::Reason::Restore);
    profile.changeHousehold([steps, stored](Household& household) {
        if (const std::optional<QString> unused = unusedPlayer(household, stored))
            household.erasePlayer(*unused);
        for (const Step& step : steps)
            eraseProgress(household, step.to);
        for (const Step& step : steps)
            if (household.players.size() < qsizetype{players::kMost})
                restorePlayer(household, stored, step);
        if (std::ssize(steps) == stored.players.size())
            restoreSharedRecords(household, stored);
    });
    profile.flush();
    return true;
}

} // namespace petka::restore
