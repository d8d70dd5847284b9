#include "common/storage/files/backups.h"

#include "common/storage/files/profile_file.h"
#include "common/text/clock.h"

#include <QDirIterator>

#include <array>

namespace petka::backups {
namespace {

constexpr auto kFolderName = "backups";
const QString kMainSpareName = QString(kMainFileName) + kSpareSuffix;
constexpr auto kTimeFormat = "HH-mm-ss-zzz";
/// The last word of a backup's name, in the order of Backup::Reason.
constexpr std::array kReasonWords{"day",           "player-removed", "level-removed",
                                  "table-cleared", "marks-cleared",  "upgrade",
                                  "restore",       "fresh-start",    "import"};

QString pathIn(const QDir& profile, const QString& name) {
    return QDir(profile.absoluteFilePath(kFolderName)).filePath(name);
}

/// The files that a backup holds, as paths from the profile's folder. Spares, drafts and locks are left out.
QStringList contentsOf(const QDir& profile) {
    QStringList names{kMainFileName};
    for (const char* folder : {kDataFolderName, kRoundsFolderName})
        for (QDirIterator file(profile.absoluteFilePath(folder), {"*.ini", "*.json"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            names << profile.relativeFilePath(file.next());
    return names;
}

/// Returns the bytes of a file, or of its .bak copy if the file is missing or damaged.
std::optional<QByteArray> bytesToKeep(const QString& path) {
    const qint64 largest = largestBytesOf(path);
    const std::optional<QByteArray> bytes = readFile(path, largest);
    const std::optional<QByteArray> spare = readFile(path + kSpareSuffix, largest);
    const bool useSpare =
        spare && bytes != spare && (!bytes || bytes->size() > largest || checkProfileLines(*bytes).fault);
    return useSpare ? spare : bytes;
}

// The files are forced to the disk after all are written, which lets the file system do it in one go.
bool copyContents(const QDir& profile, const QDir& copy) {
    QStringList written;
    for (const QString& name : contentsOf(profile)) {
        const std::optional<QByteArray> bytes = bytesToKeep(profile.absoluteFilePath(name));
        if (!bytes)
            continue;
        QFile file(copy.filePath(name));
        if (!copy.mkpath(QFileInfo(file).absolutePath()) || !file.open(QIODevice::WriteOnly) ||
            file.write(*bytes) != bytes->size() || !file.flush())
            return false;
        written << file.fileName();
    }
    return std::ranges::all_of(written, [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadWrite) && forceToDisk(file);
    });
}

// A backup dated in the future is not counted, or it could make today's backup expire at once.
void removeExpired(const QDir& profile) {
    int days = 0;
    for (const Backup& backup : list(profile)) {
        const qint64 age = backup.time.date().daysTo(clock::today());
        if (age >= 0 &&
            (backup.reason == Backup::Reason::NewDay ? ++days > kDaysOfPlayKept : age > kDaysKept))
            QDir(backup.folder).removeRecursively();
    }
}

/// Renames a finished draft to its dated name, which makes `list` find it.
bool publish(const QDir& profile, const QString& draft, Backup::Reason reason) {
    const auto pathAt = [&](const QDateTime& time) {
        return pathIn(profile, time.date().toString(Qt::ISODate) + '_' + time.time().toString(kTimeFormat) +
                                   '_' + kReasonWords.at(static_cast<std::size_t>(reason)));
    };
    QDateTime time = clock::now();
    while (QFile::exists(pathAt(time)))
        time = time.addMSecs(1);
    if (!retried([&] { return QDir().rename(draft, pathAt(time)); }))
        return false;
    forceFolderToDisk(profile.absoluteFilePath(kFolderName));
    return true;
}

} // namespace

std::vector<Backup> list(const QDir& profile) {
    std::vector<Backup> found;
    const QDir folder(profile.absoluteFilePath(kFolderName));
    for (const QString& name :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        const auto* word = std::ranges::find(kReasonWords, name.section('_', -1));
        const QDate date = QDate::fromString(name.section('_', 0, 0), Qt::ISODate);
        const QTime time = QTime::fromString(name.section('_', 1, 1), kTimeFormat);
        if (word != kReasonWords.end() && date.isValid() && time.isValid())
            found.push_back({folder.filePath(name), QDateTime(date, time),
                             static_cast<Backup::Reason>(word - kReasonWords.begin())});
    }
    return found;
}

bool make(const QDir& profile, Backup::Reason reason) {
    QDir draft(pathIn(profile, "copy.new"));
    draft.removeRecursively();
    if (!makeFolder(draft.path()) || !copyContents(profile, draft) ||
        !publish(profile, draft.path(), reason)) {
        draft.removeRecursively();
        return false;
    }
    removeExpired(profile);
    return true;
}

void makeDaily(const QDir& profile) {
    const bool exists = std::ranges::any_of(list(profile), [today = clock::today()](const Backup& backup) {
        return backup.reason == Backup::Reason::NewDay && backup.time.date() == today;
    });
    if (!exists && !isDiskNearlyFull(profile.path()))
        make(profile, Backup::Reason::NewDay);
}

bool wasInUse(const QDir& profile) {
    return profile.exists(kMainSpareName) || profile.exists(kDataFolderName) || !list(profile).empty();
}

// The draft has a fixed name, so that a move that is interrupted goes on at the next start.
bool moveLeftovers(const QDir& profile) {
    const QDir draft(pathIn(profile, "leftovers.new"));
    const auto move = [&](const QString& name, const QString& newName) {
        return !profile.exists(name) ||
               (makeFolder(draft.path()) &&
                QDir().rename(profile.absoluteFilePath(name), draft.filePath(newName)));
    };
    return move(kReplaysFolderName, kReplaysFolderName) && move(kRoundsFolderName, kRoundsFolderName) &&
           move(kDataFolderName, kDataFolderName) && move(kMainSpareName, kMainFileName) &&
           (!draft.exists() || publish(profile, draft.path(), Backup::Reason::FreshStart));
}

} // namespace petka::backups
