#pragma once

#include "common/ui/profile_file.h"

#include <QObject>

#include <vector>

namespace petka {

/// A setting names its key and knows its type and range. A stored value that does not fit reads as the
/// default.
struct NumberSetting {
    using Value = int;
    QString key;
    int fallback = 0;
    int low = 0;
    int high = 0;

    int read(const ProfileValues& values) const;
};

struct FlagSetting {
    using Value = bool;
    QString key;
    bool fallback = false;

    bool read(const ProfileValues& values) const;
};

struct TextSetting {
    using Value = QString;
    QString key;
    QString fallback{};
    int longest = 1000;

    QString read(const ProfileValues& values) const;
};

/// The keys below `group` with their values, the group's name taken off.
ProfileValues valuesIn(const ProfileValues& values, const QString& group);
void removeGroup(ProfileValues& values, const QString& group);

/// All that Petka remembers. Every change is saved before the call returns.
class Profile : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(ProfileValues&)>;

    explicit Profile(const QString& folder) : file_(folder), values_(file_.read()) {}

    template <typename Setting>
    Setting::Value get(const Setting& setting) const {
        return setting.read(values_);
    }

    template <typename Setting>
    void set(const Setting& setting, const Setting::Value& value) {
        if (!values_.contains(setting.key) || get(setting) != value)
            change([key = setting.key, value](ProfileValues& values) { values[key] = value; });
    }

    /// Applies `edit` to the file as it is now, which another copy of Petka may have added to. If that cannot
    /// be saved the edit holds in memory and is tried again with the next, so it must own what it captures.
    void change(Edit edit);

    const ProfileValues& values() const { return values_; }
    QString path() const { return file_.path(); }
    std::optional<ProfileFile::Damage> takeDamage() { return file_.takeDamage(); }

signals:
    void changed();
    /// Once for each run of failures.
    void saveFailed();

private:
    ProfileFile file_;
    ProfileValues values_;
    std::vector<Edit> unsaved_;
};

} // namespace petka
