#pragma once

#include "common/storage/files/profile_text.h"
#include "common/storage/files/save_fault.h"
#include "common/storage/files/whole_file.h"

#include <memory>

namespace petka {

inline constexpr auto kMainFileName = "petka.ini";
/// Added to a file's name for its spare: a second copy of the last save, which stands in for a damaged file.
inline constexpr auto kSpareSuffix = ".bak";

/// The size limit of the file: 4 MiB for `petka.ini`, and 16 MiB for a data file, which may hold levels.
qint64 largestBytesOf(const QString& path);

struct ProfileDamage {
    /// What was loaded instead of the damaged file.
    enum class Loaded { Spare, UndamagedLines, Nothing };

    QString path;
    ProfileFault fault;
    Loaded loaded = Loaded::Nothing;
    QString keptAs{}; ///< the path of a copy of the damaged file; empty if none could be made yet
};

/// One INI file of the profile, which is replaced atomically and has a .bak copy to recover from damage. One
/// thread at a time may use this object.
class ProfileFile {
public:
    enum class State { Missing, Whole, Damaged, Unreadable };

    explicit ProfileFile(QString path) : path_(std::move(path)), largestBytes_(largestBytesOf(path_)) {}

    /// Reads the file. Returns true if it has changed since this object last read or wrote it.
    bool load();
    const QString& path() const { return path_; }
    State state() const { return state_; }
    /// Returns the file's values. For a damaged file, these are the values that could be recovered.
    const ProfileValues& values() const { return values_; }

    /// Copies a damaged file to NAME.damaged. Returns false if that fails; do not overwrite the file then.
    bool setAside();
    /// Returns the damage that `load` found. Each damage is returned only once.
    std::optional<ProfileDamage> takeDamage();

    /// Writes `values` to a temporary file, with which `commit` then replaces this file.
    std::optional<SaveFault> prepare(const ProfileValues& values);
    /// Replaces the file with the draft from `prepare`, and renews its .bak copy.
    bool commit();
    void discardDraft() { pending_.reset(); }
    void remove();

private:
    struct Pending {
        ProfileValues values;
        QByteArray bytes;
        std::unique_ptr<Draft> draft;
    };

    QString sparePath() const { return path_ + kSpareSuffix; }
    /// Sets `state_` and `values_` for a missing or unreadable file. Returns true if `state_` has changed.
    bool loadSpareAlone();
    std::optional<ProfileReading> parse(const QString& path, const QByteArray& bytes) const;
    /// Returns nothing if the file is missing, unreadable or damaged.
    std::optional<ProfileValues> valuesIfWhole(const QString& path) const;

    QString path_;
    qint64 largestBytes_;
    State state_ = State::Missing;
    std::optional<QByteArray> bytes_;
    ProfileValues values_;
    ProfileDamage damage_;
    bool damageTaken_ = true;
    std::optional<Pending> pending_;
};

} // namespace petka
