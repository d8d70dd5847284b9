#include "common/storage/files/profile_text.h"

#include "common/storage/files/whole_file.h"

#include <QSettings>
#include <QTemporaryFile>

namespace petka {
namespace {

QVariant asText(const QVariant& value) {
    if (value.typeId() == QMetaType::QString)
        return value;
    const QStringList list = value.toStringList();
    return list.size() > 1 ? QVariant(list) : QVariant(list.value(0, value.toString()));
}

/// UTF-8 has no form for half of a surrogate pair, and its readers drop a byte-order mark.
bool survivesUtf8(const QString& text) {
    return text.isValidUtf16() && !text.contains(QChar::ByteOrderMark);
}

// QSettings writes a text as UTF-8, but a list within a list as escaped UTF-16, which holds anything.
QVariant forQSettings(const QVariant& value) {
    const QStringList texts = value.toStringList();
    if (std::ranges::all_of(texts, survivesUtf8))
        return value;
    QVariantList escaped;
    for (const QString& text : texts)
        escaped << QVariant(QStringList{text});
    return escaped;
}

ProfileValues valuesOf(const QString& path) {
    const QSettings settings(path, QSettings::IniFormat);
    std::map<ProfileKey, QVariant> read;
    for (const QString& key : settings.allKeys())
        read.insert_or_assign(read.end(), key, asText(settings.value(key)));
    ProfileValues values(std::move(read));
    removeGroup(values, "end");
    return values;
}

} // namespace

std::optional<ProfileReading> readProfile(const QString& path, const QByteArray& bytes) {
    const ProfileLines lines = checkProfileLines(bytes);
    if (lines.allValid)
        return ProfileReading{valuesOf(path), lines.fault};
    QTemporaryFile copy;
    if (copy.open() && copy.write(lines.valid) == lines.valid.size() && copy.flush())
        return ProfileReading{valuesOf(copy.fileName()), lines.fault};
    return {};
}

ProfileValues asSaved(ProfileValues values) {
    values[kFormatKey] = std::max(kProfileFormat, values.value(kFormatKey).toInt());
    for (QVariant& value : values)
        value = asText(value);
    return values;
}

QByteArray profileText(const ProfileValues& values, const QString& path) {
    const QString scratch = draftPathFor(path);
    {
        QSettings settings(scratch, QSettings::IniFormat);
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            settings.setValue(entry.key(), forQSettings(entry.value()));
    }
    const QByteArray body = readFile(scratch, QFileInfo(scratch).size()).value_or(QByteArray());
    QFile::remove(scratch);
    return body + kEndSection;
}

} // namespace petka
