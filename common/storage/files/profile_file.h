#pragma once

#include "common/storage/files/profile_text.h"
#include "common/storage/files/save_fault.h"
#include "common/storage/files/whole_file.h"

#include <memory>

namespace petka {

inline constexpr auto kMainFileName = "petka.ini";
/// Added to a file's name for its spare: a second copy of the last save, which stands in for a damaged file.
inline constexpr auto kSpareSuffix = ".bak";

/// The limit of `petka.ini` is 4 MiB. A data file may hold a large file of levels, so its limit is 16 MiB.
qint64 largestBytesOf(const QString& path);

struct ProfileDamage {
    /// What was loaded in the damaged file's place.
    enum class Loaded { Spare, UndamagedLines, Nothing };

    QString path;
    ProfileFault fault;
    Loaded loaded = Loaded::Nothing;
    QString keptAs{}; ///< the path of a copy of the damaged file; empty if there was no room for one yet
};

/// One INI file of the profile, kept whole through kills, damage and full disks. It remembers what it last
/// read or wrote, and parses the file again only if that has changed. One thread at a time may use it.
class ProfileFile {
public:
    enum class State { Missing, Whole, Damaged, Unreadable };

    explicit ProfileFile(QString path) : path_(std::move(path)), largestBytes_(largestBytesOf(path_)) {}

    /// Reads the file, and writes nothing. True if the file has changed since it was last read or written.
    bool load();
    const QString& path() const { return path_; }
    State state() const { return state_; }
    /// For a damaged or an unreadable file, these are the spare's values, or else its undamaged lines.
    const ProfileValues& values() const { return values_; }

    /// Keeps a copy of a damaged file. False while there is no room for it; the file must then stay as it is.
    bool setAside();
    /// Returns the damage that `load` found, unless it has been returned before.
    std::optional<ProfileDamage> takeDamage();

    /// Writes a draft with these values. The file changes only with `commit`.
    std::optional<SaveFault> prepare(const ProfileValues& values);
    /// Puts the draft in the file's place, and renews the spare.
    bool commit();
    void discardDraft() { pending_.reset(); }
    /// Removes the file with its spare.
    void remove();

private:
    struct Pending {
        ProfileValues values;
        QByteArray bytes;
        std::unique_ptr<Draft> draft;
    };

    QString sparePath() const { return path_ + kSpareSuffix; }
    /// The rest of `load`, for a file that is missing or cannot be read.
    bool loadSpareAlone();
    std::optional<ProfileReading> parse(const QString& path, const QByteArray& bytes) const;
    /// Nothing if the file is missing, unreadable or damaged.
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
