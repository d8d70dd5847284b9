#include "common/ui/profile.h"

namespace petka {
namespace {

// QSettings reads a hand-typed comma as a list.
QString textAt(const ProfileValues& values, const QString& key) {
    const QVariant value = values.value(key);
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(", ") : value.toString();
}

} // namespace

int NumberSetting::read(const ProfileValues& values) const {
    bool isNumber = false;
    const int number = textAt(values, key).toInt(&isNumber);
    return isNumber && number >= low && number <= high ? number : fallback;
}

bool FlagSetting::read(const ProfileValues& values) const {
    const QString word = textAt(values, key).toLower();
    if (QStringList{"true", "yes", "on", "1"}.contains(word))
        return true;
    return !QStringList{"false", "no", "off", "0"}.contains(word) && fallback;
}

QString TextSetting::read(const ProfileValues& values) const {
    return values.contains(key) ? textAt(values, key).left(longest) : fallback;
}

ProfileValues valuesIn(const ProfileValues& values, const QString& group) {
    const QString prefix = group + '/';
    ProfileValues found;
    for (auto entry = values.lowerBound(prefix); entry != values.end() && entry.key().startsWith(prefix);
         ++entry)
        found[entry.key().mid(prefix.size())] = entry.value();
    return found;
}

void removeGroup(ProfileValues& values, const QString& group) {
    for (const QString& key : valuesIn(values, group).keys())
        values.remove(group + '/' + key);
}

void Profile::change(Edit edit) {
    const bool wasFailing = !unsaved_.empty();
    unsaved_.push_back(std::move(edit));
    const std::optional<ProfileValues> saved = file_.rewrite([this](ProfileValues& values) {
        for (const Edit& pending : unsaved_)
            pending(values);
    });
    if (saved) {
        values_ = *saved;
        unsaved_.clear();
    } else {
        unsaved_.back()(values_);
        if (!wasFailing)
            emit saveFailed();
    }
    emit changed();
}

} // namespace petka
