#pragma once

#include <QFileInfo>

#include <chrono>
#include <functional>
#include <optional>

/// The one way in which Petka reads and replaces a player's files.
namespace petka {

/// At most `largest` + 1 bytes of a file, so that the caller can tell one that is too large. Nothing if the
/// file cannot be read, or is a pipe or a device, which could make the reader wait for ever.
std::optional<QByteArray> readFile(const QString& path, qint64 largest);

/// New content for a file, written beside it and forced to the disk. The file is untouched until `commit`,
/// and a draft that is not committed is removed.
class Draft {
public:
    Draft(const QString& path, const QByteArray& bytes);
    ~Draft();
    Q_DISABLE_COPY_MOVE(Draft)

    /// True if the draft reads back as the bytes that it was given.
    bool isWhole() const { return whole_; }
    QString path() const { return file_.fileName(); }
    /// Puts a whole draft in the file's place. On false, the old file is untouched.
    bool commit();

private:
    QFileInfo target_;
    QFile file_;
    bool whole_ = false;
};

/// Writes a Draft and commits it.
bool replaceFile(const QString& path, const QByteArray& bytes);

/// Creates a folder and its parents, so that they outlast a power cut. True if the folder exists afterwards.
bool makeFolder(const QString& path);

/// Creates an empty file, which needs no room on the disk. True if the file exists afterwards.
bool createIfMissing(const QString& path);

/// How long a failed write is tried again. On Windows a virus scanner holds each new file open for a moment,
/// and a rename fails meanwhile.
std::chrono::milliseconds writePatience();
/// Calls `attempt` until it succeeds or `patience` has run out.
bool retried(const std::function<bool()>& attempt, std::chrono::milliseconds patience = writePatience());

/// Waits until the disk has what was written to the open file.
bool forceToDisk(const QFile& file);
/// Waits until the disk has the folder's list of names. Without this, a power cut can undo a rename.
void forceFolderToDisk(const QString& path);
/// Makes a write past the process's limit on file sizes (`ulimit -f`) fail, instead of killing the process.
void surviveFileSizeLimit();

/// A name beside `path` that no file has had before.
QString draftPathFor(const QString& path);
/// Removes the drafts that a killed Petka has left beside `path`. No other copy may be writing there.
void removeDraftsOf(const QString& path);

/// The first of `path.damaged`, `path.damaged-2` and so on that is free.
QString damagedPathFor(const QString& path);

} // namespace petka
