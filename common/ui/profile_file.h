#pragma once

#include <QDir>
#include <QVariant>

#include <functional>

namespace petka {

/// Every key of `petka.ini` with its value as QSettings read it, whether this version knows it or not.
using ProfileValues = QMap<QString, QVariant>;

/// `petka.ini` on disk, kept whole through kills, damage, full disks and other copies of Petka.
class ProfileFile {
public:
    static constexpr int kFormat = 1;
    static constexpr qint64 kLargestBytes = qint64{4} << 20;

    struct Damage {
        QString keptAs;        ///< the damaged file's new name; empty if it could not be set aside
        bool restored = false; ///< the last good copy was loaded; otherwise what could still be read
    };

    explicit ProfileFile(const QString& folder) : folder_(folder) {}

    QString path() const { return folder_.absoluteFilePath("petka.ini"); }
    ProfileValues read();
    /// Reads the file afresh, applies `edit` and writes it back, while no other copy of Petka can.
    /// Returns what is now on disk, or nothing if the file had to stay as it was.
    std::optional<ProfileValues> rewrite(const std::function<void(ProfileValues&)>& edit);
    /// What has been found wrong since the last call.
    std::optional<Damage> takeDamage() { return std::exchange(damage_, {}); }

private:
    struct Reading {
        ProfileValues values;
        bool replaceable = true; ///< writing over the file would lose nothing
    };

    QString backupPath() const { return path() + ".bak"; }
    Reading load();
    Reading recover();
    bool write(const ProfileValues& values) const;

    QDir folder_;
    std::optional<Damage> damage_;
};

} // namespace petka
