#pragma once

#include <QFileInfo>

#include <chrono>
#include <functional>
#include <optional>

/// Functions that read files safely, and replace them so that a crash leaves either the old or the new one.
namespace petka {

/// Reads at most `largest` + 1 bytes, so that the caller can detect a file that is too large. Returns nothing
/// on failure. Refuses pipes and devices, which could block for ever.
std::optional<QByteArray> readFile(const QString& path, qint64 largest);

/// New content for a file, kept in a temporary file beside it until `commit`, and deleted if never committed.
class Draft {
public:
    Draft(const QString& path, const QByteArray& bytes);
    ~Draft();
    Q_DISABLE_COPY_MOVE(Draft)

    /// True if the draft reads back as the bytes that it was given.
    bool isWhole() const { return whole_; }
    QString path() const { return file_.fileName(); }
    /// Renames the draft over the file. Returns false on failure. A draft that is not `isWhole` always fails.
    bool commit();

private:
    QFileInfo target_;
    QFile file_;
    bool whole_ = false;
};

/// Replaces the file atomically, through a Draft.
bool replaceFile(const QString& path, const QByteArray& bytes);

/// Creates a folder and its parents, so that they outlast a power cut. True if the folder exists afterwards.
bool makeFolder(const QString& path);

/// Creates an empty file unless `path` exists. Returns true if it exists afterwards.
bool createIfMissing(const QString& path);

/// How long to retry a failed write, since on Windows a virus scanner can briefly block a rename.
std::chrono::milliseconds writePatience();
bool retried(const std::function<bool()>& attempt, std::chrono::milliseconds patience = writePatience(),
             unsigned long msBetweenTries = 50);

bool forceToDisk(const QFile& file);
/// Flushes the folder's entries to the disk. Without this, a power cut can undo a rename.
void forceFolderToDisk(const QString& path);
/// Makes a write past the process's limit on file sizes (`ulimit -f`) fail, instead of killing the process.
void surviveFileSizeLimit();

/// Returns a new random path beside `path`, for a temporary file that is to replace it.
QString draftPathFor(const QString& path);
/// Removes all temporary files named by `draftPathFor(path)`. Do not call it while `path` is being saved.
void removeDraftsOf(const QString& path);

/// Returns the first unused path of `path.damaged`, `path.damaged-2` and so on.
QString damagedPathFor(const QString& path);

} // namespace petka
