#include "common/storage/profile_file.h"

#include "common/storage/file_lock.h"
#include "common/storage/whole_file.h"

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
    if (load(result) && result.damage && !lock.busy())
        write(result.values);
    return result;
}

ProfileFile::Result ProfileFile::rewrite(const std::function<void(ProfileValues&)>& edit) {
    folder_.mkpath(folder_.absolutePath());
    const FileLock lock(folder_.absolutePath(), kWritePatience);
    Result result;
    if (lock.busy() || !load(result))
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
