#include "common/storage/files/file_lock.h"
#include "common/storage/files/whole_file.h"

#include <QFile>

#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace petka {

// NFS grants an exclusive lock only on a descriptor that is open for writing.
bool FileLock::tryToTake(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDWR | O_CLOEXEC);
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

void forceFolderToDisk(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

std::chrono::milliseconds writePatience() {
    return {};
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace petka
