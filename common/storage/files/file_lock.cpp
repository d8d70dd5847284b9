#include "common/storage/files/file_lock.h"

#include "common/storage/files/whole_file.h"

namespace petka {

FileLock::FileLock(const QString& path, std::chrono::milliseconds patience) {
    constexpr int kMsBetweenTries = 2;
    busy_ = !retried([&] { return tryToTake(path); }, patience, kMsBetweenTries);
}

} // namespace petka
