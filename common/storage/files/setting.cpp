#include "common/storage/files/setting.h"

namespace petka {
namespace {

// QSettings reads a hand-typed comma as a list.
QString textAt(const ProfileValues& values, const QString& key) {
    const QVariant value = values.value(key);
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(", ") : value.toString();
}

} // namespace

// A std::map takes keys that come in order in constant time. QMap's insert with a hint takes linear time.
ProfileValues valuesIn(const ProfileValues& values, const QString& group) {
    const QString prefix = group + '/';
    std::map<ProfileKey, QVariant> found;
    for (auto entry = values.lowerBound(prefix);
         entry != values.end() && entry.key().startsWith(prefix, Qt::CaseInsensitive); ++entry)
        found.emplace_hint(found.end(), entry.key().mid(prefix.size()), entry.value());
    return ProfileValues(std::move(found));
}

void setAll(ProfileValues& values, const ProfileValues& changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change)
        values[change.key()] = change.value();
}

void removeGroup(ProfileValues& values, const QString& group) {
    for (const ProfileKey& key : valuesIn(values, group).keys())
        values.remove(QString(group + '/' + key));
}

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

QString WordSetting::read(const ProfileValues& values) const {
    return TextSetting{key}.read(values).toLower();
}

QString NameSetting::read(const ProfileValues& values) const {
    return asName(TextSetting{key}.read(values));
}

bool WordSetSetting::contains(const ProfileValues& values, const QString& word) const {
    return QString(' ' + textAt(values, key) + ' ').contains(' ' + word + ' ');
}

void WordSetSetting::add(ProfileValues& values, const QString& word) const {
    if (!contains(values, word))
        values[key] = QString(textAt(values, key) + ' ' + word).trimmed();
}

void WordSetSetting::addAll(ProfileValues& values, const ProfileValues& other) const {
    QStringList words = textAt(values, key).split(' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    const qsizetype before = words.size();
    words << textAt(other, key).split(' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    if (words.size() > before)
        values[key] = words.join(' ');
}

} // namespace petka
