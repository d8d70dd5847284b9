#include "common/storage/files/save_fault.h"

#include <QFileInfo>
#include <QStorageInfo>

namespace petka {
namespace {

/// A disk with less free space than this counts as full. It is the size of the largest data file.
constexpr qint64 kFullBelowBytes = qint64{16} << 20;

QFileInfo nearestFolder(QFileInfo file) {
    while (!file.isDir() && file.absolutePath() != file.absoluteFilePath())
        file.setFile(file.absolutePath());
    return file;
}

} // namespace

bool isDiskNearlyFull(const QString& path) {
    const QStorageInfo disk(nearestFolder(QFileInfo(path)).filePath());
    return disk.isValid() && disk.bytesAvailable() < kFullBelowBytes;
}

SaveFault SaveFault::ofWriting(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder = nearestFolder(file);
    if (QStorageInfo(folder.filePath()).isReadOnly() || !folder.isWritable())
        return {Kind::ReadOnly, folder.filePath()};
    if (file.exists() && !file.isWritable())
        return {Kind::ReadOnly, path};
    return {isDiskNearlyFull(path) ? Kind::DiskFull : Kind::Refused, path};
}

} // namespace petka
