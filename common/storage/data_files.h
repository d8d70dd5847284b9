#pragma once

#include "common/storage/files/setting.h"

#include <functional>
#include <map>

namespace petka {

/// The profile's INI files under `petka.d`, which hold bulky data such as records and levels. Each is read on
/// first use, and named by its path in that folder, without ".ini". A file left empty is deleted on saving.
class DataFiles {
public:
    using Reader = std::function<ProfileValues(const QString& name)>;

    /// Makes a set with no folder, in which every file starts empty.
    DataFiles() = default;
    DataFiles(QString folder, Reader read) : folder_(std::move(folder)), read_(std::move(read)) {}

    ProfileValues values(const QString& name) const { return load(name); }
    ProfileValues& edit(const QString& name) { return load(name); }
    /// Lists the files whose names start with `prefix`, which may include a sub-folder, as in "players/1/".
    QStringList names(const QString& prefix) const;

    const std::map<QString, ProfileValues>& loaded() const { return loaded_; }
    /// Replaces the file contents that this object holds in memory with those that `other` holds.
    void adopt(const DataFiles& other) { loaded_ = other.loaded_; }

private:
    ProfileValues& load(const QString& name) const;

    QString folder_;
    Reader read_;
    mutable std::map<QString, ProfileValues> loaded_;
};

} // namespace petka
