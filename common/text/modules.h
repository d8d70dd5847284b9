#pragma once

#include <QCoreApplication>
#include <QStandardPaths>

namespace petka {

/// Where QLibrary finds one of the modules that are loaded only when they are needed.
inline QString modulePath(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" PETKA_MODULES "/" + name;
}

/// The file of a program that only Petka starts. Empty if it is missing.
inline QString helperProgramPath(const QString& name) {
    return QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath() + "/" PETKA_HELPERS});
}

} // namespace petka
