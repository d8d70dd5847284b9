#pragma once

#include "common/storage/files/profile_lines.h"
#include "common/storage/files/setting.h"

/// Between a profile's values and the text of its INI files, by way of QSettings.
namespace petka {

inline constexpr int kProfileFormat = 3;
inline constexpr auto kFormatKey = "format";

struct ProfileReading {
    ProfileValues values; ///< with a fault, those of the sound lines
    std::optional<ProfileFault> fault{};
};

/// Reads the file at `path`, whose content is `bytes`. Nothing if QSettings could not be given it to read.
std::optional<ProfileReading> readProfile(const QString& path, const QByteArray& bytes);

/// `values` as they will read back: every value a text or a list of texts, and the format among them.
ProfileValues asSaved(ProfileValues values);

/// The whole text for values that are `asSaved`. QSettings writes only to files, so it is given one beside
/// `path`; on a full disk the text is cut short with no error, which only reading it back reveals.
QByteArray profileText(const ProfileValues& values, const QString& path);

} // namespace petka
