#pragma once

#include "common/storage/files/profile_file.h"
#include "common/storage/saved_round.h"
#include "common/widgets/card.h"

namespace petka {

/// Returns the sentence that says why Petka cannot save.
QString saveFaultText(const SaveFault& fault);
Text damageNotice(const ProfileDamage& damage);
Text failedSaveNotice(const SaveFault& fault);
Text recoveryNotice();
Text freshStartNotice();
Text removedElsewhereNotice(const QString& name);
Card* makeUnsavedQuestion(const SaveFault& fault, std::function<void()> quit);

Text badCupNotice(BadSavedRound::Fault fault, const QString& keptAs);

} // namespace petka
