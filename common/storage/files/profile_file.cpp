#include "common/storage/files/profile_file.h"

#include <QDir>

namespace petka {
namespace {

bool isMainFile(const QString& path) {
    return QFileInfo(path).fileName() == kMainFileName;
}

} // namespace

qint64 largestBytesOf(const QString& path) {
    return qint64{isMainFile(path) ? 4 : 16} << 20;
}

bool ProfileFile::load() {
    std::optional<QByteArray> bytes = readFile(path_, largestBytes_);
    if (bytes && bytes == bytes_)
        return false;
    const std::optional<ProfileReading> reading = bytes ? parse(path_, *bytes) : std::nullopt;
    bytes_ = reading ? std::move(bytes) : std::nullopt;
    if (!reading)
        return loadSpareAlone();
    state_ = reading->fault ? State::Damaged : State::Whole;
    values_ = reading->values;
    if (reading->fault) {
        using enum ProfileDamage::Loaded;
        damage_ = {path_, *reading->fault, values_.isEmpty() ? Nothing : UndamagedLines};
        damageTaken_ = false;
        if (const std::optional<ProfileValues> spare = valuesIfWhole(sparePath())) {
            values_ = *spare;
            damage_.loaded = Spare;
        }
    }
    return true;
}

// A missing `petka.ini` means a fresh start, so its spare is ignored. A data file that is missing while its
// spare exists was lost, since Petka removes the spare first.
bool ProfileFile::loadSpareAlone() {
    const bool exists = QFile::exists(path_);
    const std::optional<ProfileValues> spare =
        exists || !isMainFile(path_) ? valuesIfWhole(sparePath()) : std::nullopt;
    const State withoutFile = spare ? State::Damaged : State::Missing;
    const State before = std::exchange(state_, exists ? State::Unreadable : withoutFile);
    values_ = spare.value_or(ProfileValues());
    if (state_ == State::Damaged) {
        damage_ = {path_, {ProfileFault::Kind::Missing}, ProfileDamage::Loaded::Spare};
        damageTaken_ = damageTaken_ && before == State::Damaged;
    }
    return state_ != before;
}

std::optional<ProfileReading> ProfileFile::parse(const QString& path, const QByteArray& bytes) const {
    if (bytes.size() > largestBytes_)
        return ProfileReading{{}, ProfileFault{ProfileFault::Kind::TooLarge}};
    return readProfile(path, bytes);
}

std::optional<ProfileValues> ProfileFile::valuesIfWhole(const QString& path) const {
    const std::optional<QByteArray> bytes = readFile(path, largestBytes_);
    const std::optional<ProfileReading> reading = bytes ? parse(path, *bytes) : std::nullopt;
    return reading && !reading->fault ? std::optional(reading->values) : std::nullopt;
}

// The file is copied, since after a move and a crash it would look deleted on purpose.
bool ProfileFile::setAside() {
    if (!damage_.keptAs.isEmpty() || damage_.fault.kind == ProfileFault::Kind::Missing)
        return true;
    const QString copy = damagedPathFor(path_);
    if (QFile::copy(path_, copy) && QFileInfo(copy).size() == QFileInfo(path_).size())
        damage_.keptAs = copy;
    else
        QFile::remove(copy);
    return !damage_.keptAs.isEmpty();
}

std::optional<ProfileDamage> ProfileFile::takeDamage() {
    return std::exchange(damageTaken_, true) ? std::nullopt : std::optional(damage_);
}

std::optional<SaveFault> ProfileFile::prepare(const ProfileValues& values) {
    makeFolder(QFileInfo(path_).absolutePath());
    removeDraftsOf(path_);
    removeDraftsOf(sparePath());
    Pending next{asSaved(values), {}, {}};
    const bool written = retried([&] {
        next.bytes = profileText(next.values, path_);
        next.draft = std::make_unique<Draft>(path_, next.bytes);
        return next.draft->isWhole() && valuesIfWhole(next.draft->path()) == next.values;
    });
    if (next.bytes.size() > largestBytes_)
        return SaveFault{SaveFault::Kind::TooLarge, path_};
    if (!written)
        return SaveFault::ofWriting(path_);
    pending_ = std::move(next);
    return {};
}

bool ProfileFile::commit() {
    const std::optional<Pending> next = std::exchange(pending_, {});
    if (!next || !next->draft->commit())
        return false;
    state_ = State::Whole;
    bytes_ = next->bytes;
    values_ = next->values;
    // If the disk is too full for a new spare, the old spare is left intact.
    replaceFile(sparePath(), next->bytes);
    return true;
}

void ProfileFile::remove() {
    QFile::remove(sparePath());
    QFile::remove(path_);
    QDir().rmdir(QFileInfo(path_).absolutePath()); // only if it is empty now
    load();
}

} // namespace petka
