#pragma once

#include "common/storage/files/profile_file.h"
#include "common/widgets/card.h"

/// What the player is told when something cannot be read or saved.
namespace petka {

Text damageNotice(const ProfileDamage& damage);
Text failedSaveNotice(const SaveFault& fault);
Text recoveryNotice();
Text freshStartNotice();
Text removedElsewhereNotice(const QString& name);
/// Asks whether to quit though the latest changes cannot be saved.
Card* makeUnsavedQuestion(const SaveFault& fault, std::function<void()> quit);

} // namespace petka
