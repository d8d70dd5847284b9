#include "app/shell/storage_notices.h"

#include "common/storage/player_profile.h"
#include "common/widgets/question_card.h"

namespace petka {
namespace {

struct NoticeWords {
    Q_DECLARE_TR_FUNCTIONS(Notice)
};

QString causeOf(const ProfileDamage& damage) {
    const QString file = QFileInfo(damage.path).fileName();
    const QString line = QString::number(damage.fault.line);
    switch (damage.fault.kind) {
    case ProfileFault::Kind::NotText:
        return NoticeWords::tr("Line %1 of %2 is not UTF-8 text.").arg(line, file);
    case ProfileFault::Kind::NotASetting:
        return NoticeWords::tr("Line %1 of %2 is not a setting.").arg(line, file);
    case ProfileFault::Kind::OpenQuote:
        return NoticeWords::tr("Line %1 of %2 has an unclosed quote, or ends in a backslash.")
            .arg(line, file);
    case ProfileFault::Kind::Repeated:
        return NoticeWords::tr("Line %1 of %2 gives a setting a second value.").arg(line, file);
    case ProfileFault::Kind::CutShort: return NoticeWords::tr("The end of %1 is missing.").arg(file);
    case ProfileFault::Kind::Missing: return NoticeWords::tr("The file %1 is missing.").arg(file);
    case ProfileFault::Kind::TooLarge:
        return NoticeWords::tr("%1 is larger than %2 MB, which is the limit.")
            .arg(file, QString::number(largestBytesOf(damage.path) >> 20));
    }
    return {};
}

QString outcomeOf(const ProfileDamage& damage) {
    switch (damage.loaded) {
    case ProfileDamage::Loaded::Spare:
        return NoticeWords::tr("The last good copy of your progress was loaded.");
    case ProfileDamage::Loaded::UndamagedLines:
        return NoticeWords::tr("Everything that could be read was loaded.");
    case ProfileDamage::Loaded::Nothing:
        return NoticeWords::tr("None of it could be loaded. Games > Restore lists earlier copies.");
    }
    return {};
}

} // namespace

QString saveFaultText(const SaveFault& fault) {
    const QString path = QDir::toNativeSeparators(fault.path);
    switch (fault.kind) {
    case SaveFault::Kind::DiskFull: return NoticeWords::tr("Petka cannot save, because the disk is full.");
    case SaveFault::Kind::ReadOnly:
        return NoticeWords::tr("Petka cannot save, because %1 is read-only.").arg(path);
    case SaveFault::Kind::Refused:
        return NoticeWords::
            tr("Petka cannot save, because the system refuses to write to %1. A quota or a limit on file sizes may be the cause.")
                .arg(path);
    case SaveFault::Kind::Locked:
        return NoticeWords::tr("Petka cannot save, because another copy of Petka has locked %1.").arg(path);
    case SaveFault::Kind::Unreadable:
        return NoticeWords::tr("Petka cannot save, because %1 cannot be read.").arg(path);
    case SaveFault::Kind::TooLarge:
        return NoticeWords::tr(
                   "Petka cannot save, because %1 would be larger than %2 MB, which is the limit.")
            .arg(path, QString::number(largestBytesOf(fault.path) >> 20));
    }
    return {};
}

Text damageNotice(const ProfileDamage& damage) {
    return [damage] {
        QStringList sentences{causeOf(damage), outcomeOf(damage)};
        if (!damage.keptAs.isEmpty())
            sentences << NoticeWords::tr("The damaged file is kept as %1.").arg(damage.keptAs);
        return sentences.join(' ');
    };
}

Text failedSaveNotice(const SaveFault& fault) {
    return [fault] {
        return saveFaultText(fault) + ' ' +
               NoticeWords::tr("What was saved before is safe. You can play on, and Petka will keep trying.");
    };
}

Text recoveryNotice() {
    return PHRASE("Notice", "Petka can save again, and everything is saved.");
}

Text freshStartNotice() {
    return PHRASE(
        "Notice",
        "The file with your progress was missing, so Petka has started afresh. Games > Restore brings the progress back.");
}

Text removedElsewhereNotice(const QString& name) {
    return [name] {
        return NoticeWords::
            tr("The player “%1” was removed in another window of Petka. Games > Restore brings the player back, with the latest round.")
                .arg(isolated(shownName(name)));
    };
}

Card* makeUnsavedQuestion(const SaveFault& fault, std::function<void()> quit) {
    return makeQuestionCard(
        PHRASE("Notice", "Quit without saving?"),
        [fault] {
            return saveFaultText(fault) + ' ' +
                   NoticeWords::tr("If you quit now, the latest progress will be lost.");
        },
        PHRASE("Notice", "Quit Anyway"), std::move(quit));
}

Text badCupNotice(BadSavedRound::Fault fault, const QString& keptAs) {
    return [fault, keptAs] {
        return (fault == BadSavedRound::Fault::TooNew
                    ? PHRASE(
                          "Cup",
                          "The saved cup is from a newer version of Petka. It is kept as %1. The rest of your progress is safe.")
                    : PHRASE(
                          "Cup",
                          "The saved cup is damaged. It is kept as %1. The rest of your progress is safe."))()
            .arg(keptAs);
    };
}

} // namespace petka
