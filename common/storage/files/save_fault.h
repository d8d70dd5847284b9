#pragma once

#include <QString>

namespace petka {

/// Why a save has failed.
struct SaveFault {
    enum class Kind {
        DiskFull,
        ReadOnly,
        Refused,    ///< by a quota, a limit on file sizes, a faulty disk or the like
        Locked,     ///< by another copy of Petka that does not let go
        Unreadable, ///< the file exists but cannot be read, so writing over it could lose something
        TooLarge
    };

    Kind kind = Kind::Refused;
    QString path; ///< of the file or folder

    /// Finds the cause of a failed write to `path`. QSettings does not tell it.
    static SaveFault ofWriting(const QString& path);

    bool operator==(const SaveFault&) const = default;
};

/// Whether the disk that `path` is on has too little room for the largest of saves.
bool isDiskNearlyFull(const QString& path);

} // namespace petka
