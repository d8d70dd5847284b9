#pragma once

#include <QCoreApplication>
#include <QStandardPaths>

namespace petka {

/// The path, for QLibrary, of a module that Petka loads on demand.
inline QString modulePath(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" PETKA_MODULES "/" + name;
}

/// The path of a helper program such as `petka-sound`. Empty if the program is missing.
inline QString helperProgramPath(const QString& name) {
    return QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath() + "/" PETKA_HELPERS});
}

} // namespace petka
