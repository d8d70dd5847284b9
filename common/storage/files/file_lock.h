#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace petka {

/// Locks an existing file against other Petka processes. It needs no disk space, and the kernel drops it with
/// its process, so a killed Petka never blocks the next one, as it can with QLockFile.
class FileLock {
public:
    /// Waits for the lock for at most `patience`.
    FileLock(const QString& path, std::chrono::milliseconds patience);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// True if the lock was not taken because another process holds it. False on file systems without locks.
    bool busy() const { return busy_; }

private:
    /// Returns false if another process holds the lock.
    bool tryToTake(const QString& path);

    std::optional<qintptr> handle_;
    bool busy_ = false;
};

} // namespace petka
