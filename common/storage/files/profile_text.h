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

/// Parses the file at `path`, whose content is `bytes`. If some lines are invalid, parses a temporary copy of
/// the valid ones, and returns nothing if that copy cannot be written.
std::optional<ProfileReading> readProfile(const QString& path, const QByteArray& bytes);

/// Returns `values` as they will read back: as strings or string lists, with the format number added.
ProfileValues asSaved(ProfileValues values);

/// Returns the INI text for `values`, which come from `asSaved`. It writes a scratch file beside `path`, so
/// on a full disk the text may silently lack values: the caller has to parse it to check.
QByteArray profileText(const ProfileValues& values, const QString& path);

} // namespace petka
