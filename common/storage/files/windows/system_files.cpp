#include "common/storage/files/file_lock.h"
#include "common/storage/files/whole_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <bit>

#include <io.h>
#include <windows.h>

namespace petka {

// Windows cannot lock a folder. So the lock is an object of the kernel that is named after the path, and
// whoever makes it holds it.
bool FileLock::tryToTake(const QString& path) {
    const QString realPath = QFileInfo(path).canonicalFilePath().toCaseFolded();
    if (realPath.isEmpty())
        return true;
    const QString name =
        "Global\\petka-" + QCryptographicHash::hash(realPath.toUtf8(), QCryptographicHash::Sha256).toHex();
    const std::wstring wideName = name.toStdWString();
    HANDLE object = CreateEventW(nullptr, FALSE, FALSE, wideName.c_str());
    if (object == nullptr)
        return GetLastError() != ERROR_ACCESS_DENIED; // another user's copy has made it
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

} // namespace petka
