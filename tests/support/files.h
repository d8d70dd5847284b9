#pragma once

#include <QFile>

namespace petka::test {

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write %s", qPrintable(path));
}

/// The profile that the first release wrote.
inline QByteArray releasedProfile() {
    return contentOf(PETKA_SOURCE "/tests/data/format-1/petka.ini");
}

} // namespace petka::test
