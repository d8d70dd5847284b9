#pragma once

#include "common/storage/files/profile_lines.h"
#include "common/storage/files/setting.h"

/// Converts between a profile's values and the text of its INI files, using QSettings.
namespace petka {

inline constexpr int kProfileFormat = 3;
inline constexpr auto kFormatKey = "format";

struct ProfileReading {
    ProfileValues values; ///< if there is a fault, only the values of the undamaged lines
    std::optional<ProfileFault> fault{};
};

/// Parses the file at `path`, whose content is `bytes`. Returns nothing if a needed temporary copy fails.
std::optional<ProfileReading> readProfile(const QString& path, const QByteArray& bytes);

/// Returns `values` as they will read back: as strings or string lists, with the format number added.
ProfileValues asSaved(ProfileValues values);

/// Returns the INI text for the result of `asSaved`, by way of a scratch file beside `path`. On a full disk
/// the text is truncated with no error, which only reading it back reveals.
QByteArray profileText(const ProfileValues& values, const QString& path);

} // namespace petka
