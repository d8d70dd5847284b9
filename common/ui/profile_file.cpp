#include "common/ui/profile_file.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSettings>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace petka {
namespace {

constexpr auto kFormatKey = "format";
constexpr auto kEndKey = "end/complete";
constexpr int kLockPatienceMs = 1000;
/// FAT dates files to two seconds.
constexpr int kCoarsestTickMs = 2048;

/// The kernel drops this lock with its process, so a killed Petka, unlike a lock file, never blocks the next.
class FolderLock {
public:
    explicit FolderLock(const QDir& folder)
        : descriptor_(::open(QFile::encodeName(folder.absolutePath()).constData(), O_RDONLY | O_CLOEXEC)) {
        const QDeadlineTimer patience(kLockPatienceMs);
        while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            busy_ = patience.hasExpired();
            if (busy_)
                return;
            QThread::msleep(2);
        }
    }
    ~FolderLock() {
        if (descriptor_ >= 0)
            ::close(descriptor_);
    }
    Q_DISABLE_COPY_MOVE(FolderLock)

    bool busy() const { return busy_; }

private:
    int descriptor_;
    bool busy_ = false;
};

// QSettings reports no error for a file that is cut short, and a false one for a byte-order mark. So a file
// is whole if each line is one that an INI file can have and the marker that Petka writes last is there.
bool isWhole(const QString& path) {
    QFile file(path);
    if (file.size() > ProfileFile::kLargestBytes || !file.open(QIODevice::ReadOnly))
        return false;
    static const QRegularExpression iniLine(R"(^(|[;#].*|\[[^\]]+\]|[^=]+=.*)$)");
    static const QRegularExpression garbage(R"([\x00-\x08\x0e-\x1f\x{fffd}])");
    static const QRegularExpression marker(R"(^complete\s*=\s*true$)");
    bool complete = false;
    for (const QString& untrimmed :
         QString::fromUtf8(file.readAll()).remove(QChar::ByteOrderMark).split('\n')) {
        const QString line = untrimmed.trimmed();
        if (!iniLine.match(line).hasMatch() || line.contains(garbage))
            return false;
        complete = complete || line.contains(marker);
    }
    return complete;
}

ProfileValues parse(const QString& path) {
    ProfileValues values;
    if (QFileInfo(path).size() > ProfileFile::kLargestBytes)
        return values;
    const QSettings settings(path, QSettings::IniFormat);
    for (const QString& key : settings.allKeys())
        values[key] = settings.value(key);
    values.remove(kEndKey);
    return values;
}

// QSettings does not read a file again while its size and time stay the same, and two saves can fall in one
// tick of the file system's clock. So each version is dated later than the one that it replaces.
bool replace(const QString& path, const QByteArray& bytes) {
    const QDateTime previous = QFileInfo(path).lastModified();
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return false;
    for (int ms = 1; ms <= kCoarsestTickMs && file.fileTime(QFile::FileModificationTime) <= previous; ms *= 2)
        file.setFileTime(previous.addMSecs(ms), QFile::FileModificationTime);
    return file.commit();
}

} // namespace

ProfileValues ProfileFile::read() {
    const FolderLock lock(folder_);
    return load().values;
}

std::optional<ProfileValues> ProfileFile::rewrite(const std::function<void(ProfileValues&)>& edit) {
    folder_.mkpath(folder_.absolutePath());
    const FolderLock lock(folder_);
    if (lock.busy())
        return {};
    Reading reading = load();
    edit(reading.values);
    if (!reading.replaceable || !write(reading.values))
        return {};
    return reading.values;
}

ProfileFile::Reading ProfileFile::load() {
    if (!QFile::exists(path()))
        return {};
    if (!QFile(path()).open(QIODevice::ReadOnly))
        return {.values = parse(backupPath()), .replaceable = false};
    return isWhole(path()) ? Reading{parse(path())} : recover();
}

ProfileFile::Reading ProfileFile::recover() {
    const bool restored = isWhole(backupPath());
    Reading reading{parse(restored ? backupPath() : path())};
    QString aside = path() + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path() + ".damaged-" + QString::number(number);
    // A copy, not a move: were Petka killed right after a move, the profile would look deleted on purpose.
    reading.replaceable = QFile::copy(path(), aside);
    damage_ = {reading.replaceable ? aside : QString(), restored};
    if (reading.replaceable)
        write(reading.values);
    return reading;
}

// QSettings only ever writes a scratch file: it sorts the sections, so the end marker has to be added after
// it.
bool ProfileFile::write(const ProfileValues& values) const {
    QFile scratch(path() + ".new");
    scratch.remove();
    QFile::remove(scratch.fileName() + ".lock");
    QSettings settings(scratch.fileName(), QSettings::IniFormat);
    settings.clear(); // Qt remembers the keys of a write that failed
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        settings.setValue(entry.key(), entry.value());
    settings.setValue(kFormatKey, std::max(kFormat, values.value(kFormatKey).toInt()));
    settings.sync();
    const bool staged = settings.status() == QSettings::NoError && scratch.open(QIODevice::ReadOnly);
    const QByteArray bytes = staged ? scratch.readAll() + "\n[end]\ncomplete=true\n" : QByteArray();
    scratch.remove();
    if (!staged || !replace(path(), bytes))
        return false;
    replace(backupPath(), bytes);
    return true;
}

} // namespace petka
