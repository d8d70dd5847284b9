#pragma once

#include <QCoreApplication>

namespace petka {

/// Where QLibrary finds one of the modules that are loaded only when they are needed.
inline QString modulePath(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../lib/petka/" + name;
}

} // namespace petka
