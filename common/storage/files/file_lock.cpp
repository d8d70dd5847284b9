#include "common/storage/files/file_lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace petka {

FileLock::FileLock(const QString& path, std::chrono::milliseconds patience)
    : descriptor_(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC)) {
    const QDeadlineTimer deadline(patience);
    while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        busy_ = deadline.hasExpired();
        if (busy_)
            return;
        QThread::msleep(2);
    }
}

FileLock::~FileLock() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

} // namespace petka
