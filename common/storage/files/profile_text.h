#pragma once

#include "common/storage/files/profile_lines.h"
#include "common/storage/files/setting.h"

/// Between a profile's values and the text of `petka.ini`, by way of QSettings.
namespace petka {

inline constexpr int kProfileFormat = 2;
inline constexpr qint64 kLargestProfileBytes = qint64{4} << 20;

struct ProfileReading {
    ProfileValues values; ///< with a fault, those of the sound lines
    std::optional<ProfileFault> fault{};
};

/// Reads the file at `path`, whose content is `bytes`. Nothing if QSettings could not be given it to read.
std::optional<ProfileReading> readProfile(const QString& path, const QByteArray& bytes);
/// Nothing if the file is missing, unreadable or has a fault.
std::optional<ProfileValues> valuesIfWhole(const QString& path);

/// The format that a file has, by its values. A file with none has the first.
int formatOf(const ProfileValues& values);

/// `values` as they will read back: every value a text or a list of texts, and the format among them.
ProfileValues asSaved(ProfileValues values);

/// The whole text for values that are `asSaved`. QSettings writes only to files, so it is given one beside
/// `path`; on a full disk the text is cut short with no error, which only reading it back reveals.
QByteArray profileText(const ProfileValues& values, const QString& path);

} // namespace petka
