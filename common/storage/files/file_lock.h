#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace petka {

/// Keeps other copies of Petka away from a file that exists. The kernel drops the lock with its
/// process, so a killed Petka never blocks the next one, as it can with QLockFile. It needs no room on the
/// disk.
class FileLock {
public:
    /// Waits for at most `patience`.
    FileLock(const QString& path, std::chrono::milliseconds patience);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Another copy holds the lock. Where a file system has no locks, nobody does.
    bool busy() const { return busy_; }

private:
    /// False if another copy has the lock.
    bool tryToTake(const QString& path);

    std::optional<qintptr> handle_;
    bool busy_ = false;
};

} // namespace petka
