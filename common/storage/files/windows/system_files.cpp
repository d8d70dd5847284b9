#include "common/storage/files/file_lock.h"
#include "common/storage/files/whole_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <bit>

#include <io.h>
#include <windows.h>

namespace petka {

// Windows cannot delete a file that is open and locked. So the lock is a kernel object that is named after
// the path, and the process that creates the object holds the lock.
bool FileLock::tryToTake(const QString& path) {
    const QString realPath = QFileInfo(path).canonicalFilePath().toCaseFolded();
    if (realPath.isEmpty())
        return true;
    const QString name =
        "Global\\petka-" + QCryptographicHash::hash(realPath.toUtf8(), QCryptographicHash::Sha256).toHex();
    const std::wstring wideName = name.toStdWString();
    HANDLE object = CreateEventW(nullptr, FALSE, FALSE, wideName.c_str());
    if (object == nullptr)
        return GetLastError() != ERROR_ACCESS_DENIED; // another user's Petka holds the lock
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(object);
        return false;
    }
    handle_ = std::bit_cast<qintptr>(object);
    return true;
}

FileLock::~FileLock() {
    if (handle_)
        CloseHandle(std::bit_cast<HANDLE>(*handle_));
}

bool forceToDisk(const QFile& file) {
    return _commit(file.handle()) == 0;
}

// NTFS writes a rename to its journal, and Windows has no call that flushes a folder.
void forceFolderToDisk(const QString& /*path*/) {}

std::chrono::milliseconds writePatience() {
    return std::chrono::seconds(2);
}

// Windows has no per-process limit on file sizes.
void surviveFileSizeLimit() {}

} // namespace petka
