#pragma once

#include "common/storage/files/profile_file.h"
#include "common/text/text.h"

/// What the player is told when something cannot be read or saved.
namespace petka {

Text damageNotice(const ProfileDamage& damage);
Text failedSaveNotice(const QString& path);
/// For a save that fails as the player quits, when there has been no warning before.
Text failedLastSaveNotice(const QString& path);

} // namespace petka
