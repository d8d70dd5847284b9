#pragma once

#include "common/cli/usage.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace petka {

/// Returns the folder that `--profile` names, or else the default folder. Throws Failure for a file.
inline QString profileFolderOf(const QCommandLineParser& parser) {
    if (!parser.isSet("profile"))
        return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/petka";
    const QFileInfo folder(parser.value("profile"));
    if (folder.filePath().isEmpty() || (folder.exists() && !folder.isDir()))
        throw Failure(QString("--profile takes a folder, not '%1'").arg(folder.filePath()));
    return folder.absoluteFilePath();
}

} // namespace petka
