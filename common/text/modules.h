#pragma once

#include <QCoreApplication>

namespace petka {

/// Where QLibrary finds one of the modules that are loaded only when they are needed.
inline QString modulePath(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" PETKA_MODULES "/" + name;
}

/// Where one of the programs is that only Petka starts.
inline QString helperProgramPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" PETKA_HELPERS "/" + name;
}

} // namespace petka
