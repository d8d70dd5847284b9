#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace petka {

/// Locks an existing file against other Petka processes. Unlike QLockFile, the lock needs no disk space, and
/// the kernel releases it if the process is killed.
class FileLock {
public:
    /// Waits for the lock for at most `patience`.
    FileLock(const QString& path, std::chrono::milliseconds patience);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// True if the lock was not taken because another process holds it. False does not prove it was taken.
    bool busy() const { return busy_; }

private:
    /// Returns false if another process holds the lock.
    bool tryToTake(const QString& path);

    std::optional<qintptr> handle_;
    bool busy_ = false;
};

} // namespace petka
