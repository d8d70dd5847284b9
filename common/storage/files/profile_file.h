#pragma once

#include "common/storage/files/profile_text.h"

#include <QDir>

#include <functional>

namespace petka {

struct ProfileDamage {
    ProfileFault fault;
    QString keptAs{};      ///< the damaged file's new name; empty if it could not be set aside yet
    bool restored = false; ///< the last good copy was loaded; otherwise the sound lines were
};

/// `petka.ini` on disk, kept whole through kills, damage, full disks and other copies of Petka.
/// One thread at a time may use it.
class ProfileFile {
public:
    struct Result {
        ProfileValues values;
        bool saved = false;
        /// The file was not as this copy of Petka had last written it.
        bool changedElsewhere = false;
        /// Each damaged file is reported once.
        std::optional<ProfileDamage> damage{};
    };

    explicit ProfileFile(const QString& folder) : folder_(folder) {}

    QString path() const { return folder_.absoluteFilePath("petka.ini"); }
    /// Repairs a damaged file, and writes nothing otherwise. The values are in the current format.
    Result read();
    /// Reads the file afresh, applies `edit` and writes it back, while no other copy of Petka can.
    Result rewrite(const std::function<void(ProfileValues&)>& edit);

private:
    QString backupPath() const { return path() + ".bak"; }
    /// False if writing over the file could lose something.
    bool load(Result& result);
    /// Brings the values of an older format up to date, once a copy of the old file is safe. False if it is
    /// not.
    bool upgrade(ProfileValues& values) const;
    bool write(const ProfileValues& values);

    QDir folder_;
    /// The file as it was last written, and what it stands for.
    std::optional<QByteArray> knownBytes_;
    ProfileValues knownValues_;
    /// The content of the last damaged file, and where its copy is, so that a retry makes no second one.
    std::optional<QByteArray> damagedBytes_;
    QString damagedCopy_;
};

} // namespace petka
