#include "common/storage/files/file_lock.h"
#include "common/storage/files/whole_file.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace petka {

bool FileLock::tryToTake(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return true;
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        ::close(descriptor);
        return false;
    }
    handle_ = descriptor;
    return true;
}

FileLock::~FileLock() {
    if (handle_)
        ::close(static_cast<int>(*handle_));
}

bool forceToDisk(const QFile& file) {
    return ::fsync(file.handle()) == 0;
}

} // namespace petka
