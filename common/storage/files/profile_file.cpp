#include "common/storage/files/profile_file.h"

#include "common/storage/files/file_lock.h"
#include "common/storage/files/migration.h"
#include "common/storage/files/whole_file.h"

namespace petka {
namespace {

/// The first reading holds up the window; saves run in the background and can wait longer.
constexpr std::chrono::milliseconds kReadPatience{300};
constexpr std::chrono::milliseconds kWritePatience{5000};

// A copy, not a move: were Petka killed right after a move, the profile would look deleted on purpose.
QString copyAside(const QString& path) {
    QString copy = damagedPathFor(path);
    if (QFile::copy(path, copy) && QFileInfo(copy).size() == QFileInfo(path).size())
        return copy;
    QFile::remove(copy);
    return {};
}

} // namespace

ProfileFile::Result ProfileFile::read() {
    const FileLock lock(folder_.absolutePath(), kReadPatience);
    Result result;
    if (load(result) && result.damage && !lock.busy() && upgrade(result.values))
        write(result.values);
    result.values = migrated(result.values);
    return result;
}

ProfileFile::Result ProfileFile::rewrite(const std::function<void(ProfileValues&)>& edit) {
    folder_.mkpath(folder_.absolutePath());
    const FileLock lock(folder_.absolutePath(), kWritePatience);
    Result result;
    if (lock.busy() || !load(result) || !upgrade(result.values))
        return result;
    edit(result.values);
    result.saved = write(result.values);
    return result;
}

bool ProfileFile::load(Result& result) {
    const bool exists = QFile::exists(path());
    const std::optional<QByteArray> bytes = exists ? readFile(path(), kLargestProfileBytes) : std::nullopt;
    result.changedElsewhere = bytes != knownBytes_;
    if (!exists)
        return true;
    if (bytes && !result.changedElsewhere) {
        result.values = knownValues_;
        return true;
    }
    const std::optional<ProfileReading> reading = bytes ? readProfile(path(), *bytes) : std::nullopt;
    if (!reading) {
        result.values = valuesIfWhole(backupPath()).value_or(ProfileValues());
        return false;
    }
    result.values = reading->values;
    if (!reading->fault)
        return true;

    const std::optional<ProfileValues> backup = valuesIfWhole(backupPath());
    result.values = backup.value_or(reading->values);
    const bool known = std::exchange(damagedBytes_, bytes) == bytes;
    if (!known || damagedCopy_.isEmpty())
        damagedCopy_ = copyAside(path());
    if (!known)
        result.damage = {*reading->fault, damagedCopy_, backup.has_value()};
    return !damagedCopy_.isEmpty();
}

bool ProfileFile::upgrade(ProfileValues& values) const {
    const int format = formatOf(values);
    if (format >= kProfileFormat)
        return true;
    const QString copy = path() + ".format-" + QString::number(format);
    if (QFile::exists(path()) && !QFile::exists(copy)) {
        // Of a damaged file, which has a copy of its own, it is the backup that has been loaded.
        const std::optional<QByteArray> bytes =
            readFile(damagedBytes_ ? backupPath() : path(), kLargestProfileBytes);
        if (bytes ? !replaceFile(copy, *bytes) : !damagedBytes_)
            return false;
    }
    values = migrated(values);
    return true;
}

bool ProfileFile::write(const ProfileValues& values) {
    removeDraftsOf(path());
    removeDraftsOf(backupPath());
    const ProfileValues meant = asSaved(values);
    const QByteArray bytes = profileText(meant, path());
    if (!replaceFile(path(), bytes, [&](const QString& draft) { return valuesIfWhole(draft) == meant; }))
        return false;
    knownBytes_ = bytes;
    knownValues_ = meant;
    damagedBytes_.reset();
    // With no room for a new backup the old one stays, whole.
    replaceFile(backupPath(), bytes);
    return true;
}

} // namespace petka
