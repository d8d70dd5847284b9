#pragma once

#include <QFile>

#include <filesystem>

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

inline void copyFolder(const QString& from, const QString& to) {
    std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
}

/// The profile that the first release wrote.
inline QByteArray releasedProfile() {
    return contentOf(PETKA_SOURCE "/tests/data/format-1/petka.ini");
}

} // namespace petka::test
