#include "common/storage/files/file_lock.h"

#include <QDeadlineTimer>
#include <QThread>

namespace petka {

FileLock::FileLock(const QString& path, std::chrono::milliseconds patience) {
    const QDeadlineTimer deadline(patience);
    while (!tryToTake(path)) {
        busy_ = deadline.hasExpired();
        if (busy_)
            return;
        QThread::msleep(2);
    }
}

} // namespace petka
