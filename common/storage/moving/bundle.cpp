#include "common/storage/moving/bundle.h"

#include "common/replay/shelf.h"
#include "common/storage/ended_rounds.h"
#include "common/storage/records.h"
#include "common/storage/settings.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace petka::moving {
namespace {

[[noreturn]] void refuseUnreadable(const QString& path) {
    throw MoveError(MoveError::Fault::NotSaved, {SaveFault::Kind::Unreadable, path});
}

/// Lists the data files in every sub-folder, and those that have not been saved yet.
QStringList dataFileNames(const Profile& profile) {
    const QDir folder(profile.folder().filePath(kDataFolderName));
    QStringList names;
    // A file that has been lost is still read from its spare.
    for (QDirIterator file(folder.path(), {"*.ini", QString("*.ini") + kSpareSuffix}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = folder.relativeFilePath(file.next());
        names << path.left(path.lastIndexOf(".ini"));
    }
    for (const auto& file : profile.household().files.loaded())
        names << file.first;
    names.removeDuplicates();
    names.removeIf([](const QString& name) { return !isPortableName(name); });
    return names;
}

ProfileValues dataFileOf(const Profile& profile, const QString& name) {
    const QFileInfo file(profile.folder().filePath(kDataFolderName) + '/' + name + ".ini");
    if (file.exists() && !file.isReadable())
        refuseUnreadable(file.filePath());
    ProfileValues values = profile.household().files.values(name);
    values.remove(kFormatKey);
    return values;
}

/// Returns those records of a shared file that the player set, alone or with a partner.
ProfileValues recordsBy(const PlayerProfile& player, const QString& file) {
    const ProfileValues own = player.file(file);
    const QString name = player.name();
    ProfileValues records = dataFileOf(player.shared(), file);
    records.removeIf([&](const ProfileValues::iterator& entry) {
        const std::optional<Record> record = parseRecord(entry->toStringList());
        return !record || (!own.contains(entry.key()) && (name.isEmpty() || record->name != name));
    });
    return records;
}

std::vector<SavedRound> waitingRoundsOf(const Profile& profile, const QString& player) {
    std::vector<SavedRound> rounds;
    for (const QFileInfo& file :
         QDir(roundsFolderIn(profile.folder(), player)).entryInfoList({"*.json"}, QDir::Files)) {
        const std::optional<QByteArray> text = readFile(file.filePath(), kLargestSavedRoundBytes);
        if (!text && QFile::exists(file.filePath()))
            refuseUnreadable(file.filePath());
        try {
            SavedRound round = parseSavedRound(text.value_or(QByteArray()));
            if (file.fileName() == roundFileName(round.game, round.id) &&
                !profile.values().contains(ended::keyOf(round.id)))
                rounds.push_back(std::move(round));
        } catch (const BadSavedRound&) {
            continue; // This round cannot be continued here either, and its game says so.
        }
    }
    return rounds;
}

/// A replay that is damaged, or that another copy of Petka has just replaced, is left out.
QMap<QString, QByteArray> replaysOf(const Profile& profile, const QString& player) {
    QMap<QString, QByteArray> replays;
    for (const QFileInfo& file : shelf::all(QDir(replaysFolderIn(profile.folder(), player))))
        if (const std::optional<QByteArray> bytes = readFile(file.filePath(), kLargestReplayBytes);
            bytes && isWholeReplay(*bytes))
            replays[file.fileName()] = *bytes;
    return replays;
}

} // namespace

void Bundle::leaveOut(const QString& player) {
    household.erasePlayer(player);
    rounds.remove(player);
    replays.remove(player);
}

Bundle collect(Profile& profile, const std::optional<QString>& player) {
    Bundle bundle;
    Household& household = bundle.household;
    QSet<QString> endedIds = ended::all(profile.household());
    for (const QString& id : player ? QStringList{*player} : profile.household().players.keys()) {
        household.players[id] = profile.household().players.value(id);
        bundle.rounds[id] = waitingRoundsOf(profile, id);
        bundle.replays[id] = replaysOf(profile, id);
        for (const SavedRound& round : bundle.rounds[id])
            endedIds.remove(round.id);
    }
    bundle.endedRounds = endedIds.values();
    bundle.endedRounds.removeIf([](const QString& id) { return !isRoundId(id); });
    bundle.endedRounds.sort();

    if (!player) {
        household.shared = profile.values();
        household.shared.removeIf(
            [](const ProfileValues::iterator& entry) { return !isFamilyKey(entry.key()); });
    }
    for (const QString& name : dataFileNames(profile)) {
        const QString owner = ownerOf(name);
        if (owner.isEmpty() ? !player && name != ended::kFile : household.players.contains(owner))
            household.files.edit(name) = dataFileOf(profile, name);
        else if (player && name.startsWith(RecordTable::kFilePrefix))
            household.files.edit(name) = recordsBy({profile, *player}, name);
    }
    return bundle;
}

bool isFamilyKey(const QString& key) {
    static const QStringList local{kFormatKey, kLastImportKey, settings::kFreshStart.key, "window",
                                   "players"};
    return !local.contains(key.section('/', 0, 0), Qt::CaseInsensitive) &&
           !key.startsWith(ended::keyOf({}), Qt::CaseInsensitive);
}

// Windows takes names such as "con" and "lpt1" for devices, whatever their folder and suffix.
bool isPortableName(const QString& name) {
    constexpr qsizetype kLongestPath = 120;
    static const QRegularExpression part(
        QRegularExpression::anchoredPattern("(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)$)[A-Za-z0-9_-]+"));
    return name.size() <= kLongestPath &&
           std::ranges::all_of(name.split('/'), [](const QString& each) { return each.contains(part); });
}

QString ownerOf(const QString& file) {
    return file.startsWith("players/", Qt::CaseInsensitive) ? file.section('/', 1, 1) : QString();
}

} // namespace petka::moving
