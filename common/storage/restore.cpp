#include "common/storage/restore.h"

#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/records.h"
#include "common/storage/saved_round.h"
#include "common/storage/settings.h"

namespace petka::restore {
namespace {

/// Every profile starts with a player of one id, so that id names two people on either side of a fresh start.
bool isSamePerson(const Household& now, const Household& backup, const QString& id) {
    return now.players.contains(id) && backup.players.contains(id) &&
           (id != kFirstPlayerId ||
            settings::kFreshStart.read(now.shared) == settings::kFreshStart.read(backup.shared));
}

/// The nameless player of a new profile, who has not played.
bool isUnused(const Household& household, const QString& id) {
    const ProfileValues values = household.players.value(id);
    return settings::kPlayerName.read(values).isEmpty() && progress::roundsPlayed(values) == 0 &&
           progress::stagesPassed(values) == 0 && household.files.names(playerFileName(id, {})).isEmpty();
}

/// The present player whom the backup's player `id` stands for: by id, or else by name.
std::optional<QString> counterpartOf(const Household& now, const Household& backup, const QString& id) {
    if (isSamePerson(now, backup, id))
        return id;
    const QString name = settings::kPlayerName.read(backup.players.value(id));
    const std::optional<QString> namesake = players::idNamed(now, name);
    return namesake && !name.isEmpty() && !isSamePerson(now, backup, *namesake) ? namesake : std::nullopt;
}

/// "Ana", or "Ana 2" if another player has that name.
QString freeName(const Household& household, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; !name.isEmpty() && players::idNamed(household, name); ++number)
        name = asName(wanted, kLongestName - 2) + ' ' + QString::number(number);
    return name;
}

/// A copy of all that a backup has of these players, which reads no file, so any thread can use it.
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

void restorePlayer(Household& household, const Household& backup, const Step& step) {
    ProfileValues values = backup.players.value(step.from);
    const QString name = settings::kPlayerName.read(values);
    values[settings::kPlayerName.key] = freeName(household, name);
    household.players[step.to] = values;
    for (const QString& stored : backup.files.names(playerFileName(step.from, {}))) {
        const QString file = stored.section('/', -1);
        const ProfileValues own = backup.files.values(stored);
        household.files.edit(playerFileName(step.to, file)) = own;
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

/// A round that is in both folders stays as it is, since it has been played further.
bool copyRounds(const QDir& from, const QDir& to) {
    return std::ranges::all_of(from.entryList({"*.json"}, QDir::Files), [&](const QString& name) {
        const std::optional<QByteArray> bytes = readFile(from.filePath(name), kLargestSavedRoundBytes);
        return to.exists(name) || (bytes && makeFolder(to.path()) && replaceFile(to.filePath(name), *bytes));
    });
}

} // namespace

Household read(const Backup& backup) {
    return ProfileFolder(backup.folder, ProfileFolder::Role::Backup).read();
}

std::optional<std::vector<Step>> plan(const Household& now, const Household& backup, const QStringList& ids) {
    Household after{{}, now.players, {}};
    const QString first = now.players.firstKey();
    bool firstIsFree = isUnused(now, first) && !isSamePerson(now, backup, first);
    std::vector<Step> steps;
    for (const QString& id : ids) {
        if (const std::optional<QString> counterpart = counterpartOf(now, backup, id))
            steps.push_back({id, *counterpart, true});
        else if (std::exchange(firstIsFree, false))
            steps.push_back({id, first});
        else
            steps.push_back({id, after.players.contains(id) ? players::newId(after) : id});
        after.players.insert(steps.back().to, {});
    }
    return after.players.size() <= qsizetype{players::kMost} ? std::optional(steps) : std::nullopt;
}

void apply(Profile& profile, const Backup& backup, const std::vector<Step>& steps) {
    profile.backUp(Backup::Reason::Restore);
    profile.changeHousehold([steps, stored = readWhole(backup, steps)](Household& household) {
        for (const Step& step : steps)
            household.erasePlayer(step.to);
        for (const Step& step : steps)
            if (household.players.size() < qsizetype{players::kMost})
                restorePlayer(household, stored, step);
        if (std::ssize(steps) == stored.players.size())
            restoreSharedRecords(household, stored);
    });
    // This runs ahead of the save, whose new backup may make the one that is being restored expire.
    for (const Step& step : steps)
        profile.saves().add([from = roundsFolderIn(backup.folder, step.from),
                             to = roundsFolderIn(profile.folder(), step.to)] { return copyRounds(from, to); },
                            [](bool /*copied*/) {});
    profile.flush();
}

} // namespace petka::restore
