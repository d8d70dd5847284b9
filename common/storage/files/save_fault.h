#pragma once

#include <QString>

namespace petka {

struct SaveFault {
    enum class Kind {
        DiskFull,
        ReadOnly,
        Refused,    ///< a quota, a limit on file sizes, a faulty disk or the like
        Locked,     ///< another Petka process holds the profile's lock for too long
        Unreadable, ///< the file exists but cannot be read, so writing over it could lose something
        TooLarge
    };

    Kind kind = Kind::Refused;
    QString path; ///< the file or folder that could not be written

    /// Guesses the cause of a failed write to `path`, from the permissions and the free disk space.
    static SaveFault ofWriting(const QString& path);

    bool operator==(const SaveFault&) const = default;
};

/// Whether the disk that holds `path` has under 16 MiB free, the size limit of one data file.
bool isDiskNearlyFull(const QString& path);

} // namespace petka
