#pragma once

#include <QFile>

#include <functional>
#include <optional>

/// The one way in which Petka reads and replaces a player's files.
namespace petka {

/// At most `largest` + 1 bytes of a file, so that the caller can tell one that is too large. Nothing if the
/// file cannot be read, or is a pipe or a device, which could make the reader wait for ever.
std::optional<QByteArray> readFile(const QString& path, qint64 largest);

/// Writes `bytes` to a draft beside `path`, and forces them to the disk. The draft replaces `path` only if it
/// reads back as the same bytes, and `accept` agrees with the file at the draft's path. On false, the old
/// file is untouched.
bool replaceFile(const QString& path, const QByteArray& bytes,
                 const std::function<bool(const QString& draft)>& accept = {});

/// Waits until the disk has what was written to the open file.
bool forceToDisk(const QFile& file);

/// A name beside `path` that no file has had before.
QString draftPathFor(const QString& path);
/// Removes the drafts that a killed Petka has left beside `path`. No other copy may be writing there.
void removeDraftsOf(const QString& path);

/// The first of `path.damaged`, `path.damaged-2` and so on that is free.
QString damagedPathFor(const QString& path);

} // namespace petka
