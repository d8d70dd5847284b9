#include "common/storage/data_files.h"

#include <QDir>

namespace petka {

ProfileValues& DataFiles::load(const QString& name) const {
    const auto [file, isNew] = loaded_.try_emplace(name);
    if (isNew && read_)
        file->second = read_(name);
    return file->second;
}

QStringList DataFiles::names(const QString& prefix) const {
    const QString subFolder = prefix.left(prefix.lastIndexOf('/') + 1);
    QStringList found;
    if (!folder_.isEmpty())
        for (const QFileInfo& file : QDir(folder_ + '/' + subFolder).entryInfoList({"*.ini"}, QDir::Files))
            found << subFolder + file.completeBaseName();
    for (const auto& [name, values] : loaded_) {
        found.removeAll(name);
        if (!values.isEmpty())
            found << name;
    }
    found.removeIf([&prefix](const QString& name) { return !name.startsWith(prefix); });
    return found;
}

} // namespace petka
