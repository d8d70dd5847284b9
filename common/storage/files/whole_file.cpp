#include "common/storage/files/whole_file.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <filesystem>

namespace petka {
namespace {

constexpr auto kDraftMark = ".new-";
/// The coarsest resolution of file times, which is FAT's two seconds.
constexpr int kCoarsestTickMs = 2048;

// QSettings does not read a file again while its size and time stay the same, and two saves can fall in one
// tick of the file system's clock. So each version is dated later than the one that it replaces.
void dateAfter(QFile& file, const QDateTime& previous) {
    for (int ms = 1; ms <= kCoarsestTickMs && file.fileTime(QFile::FileModificationTime) <= previous; ms *= 2)
        file.setFileTime(previous.addMSecs(ms), QFile::FileModificationTime);
}

// QSaveFile will not do: it cannot be read before it commits, and it commits a file truncated by a full disk.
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

} // namespace

std::optional<QByteArray> readFile(const QString& path, qint64 largest) {
    QFile file(path);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray bytes = file.read(std::min(file.size(), largest + 1));
    return file.error() == QFile::NoError ? std::optional(std::move(bytes)) : std::nullopt;
}

// A symbolic link stays, and the file that it leads to is replaced.
Draft::Draft(const QString& path, const QByteArray& bytes)
    : target_(QFile::exists(path) ? QFileInfo(path).canonicalFilePath() : path),
      file_(draftPathFor(target_.filePath())) {
    if (target_.exists() && !(target_.isFile() && target_.isWritable()))
        return;
    const bool written = writeDraft(file_, bytes, target_);
    file_.close();
    whole_ = written && readFile(file_.fileName(), bytes.size()) == bytes;
}

Draft::~Draft() {
    file_.remove();
}

bool Draft::commit() {
    const auto rename = [this] {
        std::error_code error;
        std::filesystem::rename(file_.filesystemFileName(), target_.filesystemFilePath(), error);
        return !error;
    };
    if (!whole_ || !retried(rename))
        return false;
    forceFolderToDisk(target_.absolutePath());
    return true;
}

bool replaceFile(const QString& path, const QByteArray& bytes) {
    return Draft(path, bytes).commit();
}

bool makeFolder(const QString& path) {
    if (QFileInfo(path).isDir())
        return true;
    const QString parent = QFileInfo(path).absolutePath();
    if (parent != path && makeFolder(parent) && QDir().mkdir(path))
        forceFolderToDisk(parent);
    return QFileInfo(path).isDir();
}

bool createIfMissing(const QString& path) {
    QFile file(path);
    return file.exists() || file.open(QIODevice::Append);
}

bool retried(const std::function<bool()>& attempt, std::chrono::milliseconds patience,
             unsigned long msBetweenTries) {
    const QDeadlineTimer deadline(patience);
    while (!attempt()) {
        if (deadline.hasExpired())
            return false;
        QThread::msleep(msBetweenTries);
    }
    return true;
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
