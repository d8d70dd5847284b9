#include "common/replay/shelf.h"

#include "common/storage/files/whole_file.h"
#include "common/text/clock.h"

#include <QRegularExpression>

namespace petka::shelf {
namespace {

const QString kLastRound = "last";
const QString kPinnedPrefix = "pinned-";
const QString kUnfinishedPrefix = "unfinished-";
/// An unfinished round's recording is deleted after this many days, if its saved round no longer exists.
constexpr int kOrphanDays = 60;

/// Lists the files of the slot with this name, the best first.
QFileInfoList filesOf(const QDir& folder, const QString& slotName) {
    return folder.entryInfoList({slotName + "--*." + kReplaySuffix}, QDir::Files,
                                QDir::Name | QDir::Reversed);
}

bool hasExpired(const QFileInfo& file, const QDir& rounds) {
    static const QRegularExpression day(R"(^(?:challenge|hive-daily)-(\d{4}-\d\d-\d\d)-)");
    const QString name = file.fileName();
    if (name.startsWith(kUnfinishedPrefix))
        return file.lastModified().daysTo(QDateTime::currentDateTime()) > kOrphanDays &&
               rounds.entryList({"*-" + name.section("--", 0, 0).mid(kUnfinishedPrefix.size()) + ".json"})
                   .isEmpty();
    const QDate date = QDate::fromString(day.match(name).captured(1), Qt::ISODate);
    return date.isValid() && date.daysTo(clock::today()) > kDaysKept;
}

bool writeAll(const QDir& folder, const QDir& rounds, const ReplaySource& source,
              const std::vector<Slot>& places) {
    if (isDiskNearlyFull(folder.path()))
        return false;
    const QByteArray bytes = replayBytes(*source());
    bool written = bytes.size() <= kLargestReplayBytes;
    for (const Slot& slot : places)
        written = written && write(folder, slot, bytes);
    for (const QFileInfo& file : isLastRound(places.front()) ? all(folder) : QFileInfoList())
        if (hasExpired(file, rounds))
            QFile::remove(file.filePath());
    return written;
}

} // namespace

QString Slot::fileName() const {
    return QString("%1--%2.%3").arg(name).arg(rank, 16, 16, QChar('0')).arg(kReplaySuffix);
}

std::optional<Slot> Slot::ofFile(const QString& fileName) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(
        QString(R"(([a-z][a-z0-9-]{0,99})--([0-9a-f]{16})\.)") + kReplaySuffix));
    const QRegularExpressionMatch match = form.match(fileName);
    return match.hasMatch()
               ? std::optional(Slot{match.captured(1), match.captured(2).toULongLong(nullptr, 16)})
               : std::nullopt;
}

Slot lastRound(const QDateTime& playedAt) {
    return {kLastRound, static_cast<quint64>(playedAt.toMSecsSinceEpoch()), true};
}

Slot recordSlot(const RecordTable& table, const Record& record) {
    return {table.group().section('/', 1).replace('/', '-') + (record.aided ? "-aided" : ""),
            table.meritOf(record)};
}

Slot eventSlot(const Stage& event, int merit) {
    return {QString::fromStdString("event-" + event.game + '-' + event.key), static_cast<quint64>(merit)};
}

Slot challengeSlot(QDate day) {
    return {"challenge-" + day.toString(Qt::ISODate)};
}

Slot pinSlot(const ReplayHeader& header) {
    return {kPinnedPrefix + QString::number(header.playedAt.toMSecsSinceEpoch(), 36) + '-' +
            QString::number(header.seed, 36)};
}

Slot unfinishedSlot(const QString& id, const QDateTime& playedAt) {
    return {kUnfinishedPrefix + id, static_cast<quint64>(playedAt.toMSecsSinceEpoch()), true};
}

bool isPinned(const Slot& slot) {
    return slot.name.startsWith(kPinnedPrefix);
}

bool isLastRound(const Slot& slot) {
    return slot.name == kLastRound;
}

bool isUnfinished(const Slot& slot) {
    return slot.name.startsWith(kUnfinishedPrefix);
}

// The job is queued on the next turn of the event loop, and so after the save of the round's mark.
void keep(const PlayerProfile& player, const ReplaySource& source, const std::vector<Slot>& places,
          const std::function<void(bool)>& done) {
    player.shared().saves().post([=] {
        if (!player.exists())
            return;
        player.shared().saves().add(
            [=, folder = player.replaysFolder(), rounds = player.roundsFolder()] {
                return writeAll(QDir(folder), QDir(rounds), source, places);
            },
            [done](bool written) {
                if (done)
                    done(written);
            });
    });
}

void discard(const PlayerProfile& player, const QString& slotName) {
    SaveQueue& saves = player.shared().saves();
    saves.post([&saves, folder = player.replaysFolder(), slotName] {
        saves.add(
            [=] {
                return std::ranges::all_of(filesOf(QDir(folder), slotName), [](const QFileInfo& file) {
                    return QFile::remove(file.filePath());
                });
            },
            [](bool /*removed*/) {});
    });
}

std::optional<QString> find(const PlayerProfile& player, const Slot& slot) {
    const QString path = player.replaysFolder() + '/' + slot.fileName();
    return QFile::exists(path) ? std::optional(path) : std::nullopt;
}

std::optional<QString> best(const PlayerProfile& player, const QString& slotName) {
    const QFileInfoList files = filesOf(QDir(player.replaysFolder()), slotName);
    return files.isEmpty() ? std::nullopt : std::optional(files.first().filePath());
}

QFileInfoList all(const QDir& folder) {
    QFileInfoList files = folder.entryInfoList(QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo& file) { return !Slot::ofFile(file.fileName()); });
    return files;
}

bool wants(const QDir& folder, const Slot& slot) {
    const QFileInfoList kept = filesOf(folder, slot.name);
    return slot.overrules || kept.isEmpty() || kept.first().fileName() < slot.fileName();
}

bool write(const QDir& folder, const Slot& slot, const QByteArray& bytes) {
    if (!wants(folder, slot))
        return true;
    if (!makeFolder(folder.path()) || !replaceFile(folder.filePath(slot.fileName()), bytes))
        return false;
    for (const QFileInfo& file : filesOf(folder, slot.name))
        if (file.fileName() != slot.fileName())
            QFile::remove(file.filePath());
    return true;
}

} // namespace petka::shelf
