#include "common/storage/files/whole_file.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <filesystem>

namespace petka {
namespace {

constexpr auto kDraftMark = ".new-";
/// FAT dates files to two seconds.
constexpr int kCoarsestTickMs = 2048;

// QSettings does not read a file again while its size and time stay the same, and two saves can fall in one
// tick of the file system's clock. So each version is dated later than the one that it replaces.
void dateAfter(QFile& file, const QDateTime& previous) {
    for (int ms = 1; ms <= kCoarsestTickMs && file.fileTime(QFile::FileModificationTime) <= previous; ms *= 2)
        file.setFileTime(previous.addMSecs(ms), QFile::FileModificationTime);
}

// QSaveFile is of no use here: it cannot be read before it commits, and it commits a file that a full disk
// has cut short.
bool writeDraft(QFile& draft, const QByteArray& bytes, const QFileInfo& old) {
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly) || draft.write(bytes) != bytes.size() ||
        !draft.flush())
        return false;
    if (old.exists()) {
        draft.setPermissions(old.permissions());
        dateAfter(draft, old.lastModified());
    }
    return forceToDisk(draft);
}

// Windows refuses while another program, such as a virus scanner, has either file open for a moment.
bool putInPlace(const QFile& draft, const QFileInfo& old) {
    constexpr int kTries = 10;
    constexpr int kBetweenTriesMs = 50;
    for (int tried = 1;; ++tried) {
        std::error_code error;
        std::filesystem::rename(draft.filesystemFileName(), old.filesystemFilePath(), error);
        if (!error || tried == kTries)
            return !error;
        QThread::msleep(kBetweenTriesMs);
    }
}

} // namespace

std::optional<QByteArray> readFile(const QString& path, qint64 largest) {
    QFile file(path);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray bytes = file.read(std::min(file.size(), largest + 1));
    return file.error() == QFile::NoError ? std::optional(std::move(bytes)) : std::nullopt;
}

bool replaceFile(const QString& path, const QByteArray& bytes,
                 const std::function<bool(const QString& draft)>& accept) {
    // A symbolic link stays, and the file that it leads to is replaced.
    const QFileInfo old(QFile::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    if (old.exists() && !(old.isFile() && old.isWritable()))
        return false;
    QFile draft(draftPathFor(old.filePath()));
    const bool written = writeDraft(draft, bytes, old);
    draft.close();
    if (written && readFile(draft.fileName(), bytes.size()) == bytes &&
        (!accept || accept(draft.fileName())) && putInPlace(draft, old))
        return true;
    draft.remove();
    return false;
}

QString draftPathFor(const QString& path) {
    return path + kDraftMark + QString::number(QRandomGenerator::global()->generate64(), 36);
}

void removeDraftsOf(const QString& path) {
    const QFileInfo file(path);
    for (const QString& name : file.dir().entryList({file.fileName() + kDraftMark + '*'}, QDir::Files))
        file.dir().remove(name);
}

QString damagedPathFor(const QString& path) {
    QString free = path + ".damaged";
    for (int number = 2; QFile::exists(free); ++number)
        free = path + ".damaged-" + QString::number(number);
    return free;
}

} // namespace petka
