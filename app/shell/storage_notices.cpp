#include "app/shell/storage_notices.h"

#include <QCoreApplication>

namespace petka {
namespace {

struct NoticeWords {
    Q_DECLARE_TR_FUNCTIONS(Notice)
};

QString causeOf(const ProfileFault& fault) {
    switch (fault.kind) {
    case ProfileFault::Kind::NotText:
        return NoticeWords::tr("Line %1 of petka.ini is not UTF-8 text.").arg(fault.line);
    case ProfileFault::Kind::NotASetting:
        return NoticeWords::tr("Line %1 of petka.ini is not a setting.").arg(fault.line);
    case ProfileFault::Kind::OpenQuote:
        return NoticeWords::tr("Line %1 of petka.ini has an unclosed quote, or ends in a backslash.")
            .arg(fault.line);
    case ProfileFault::Kind::Repeated:
        return NoticeWords::tr("Line %1 of petka.ini gives a setting a second value.").arg(fault.line);
    case ProfileFault::Kind::CutShort: return NoticeWords::tr("The end of petka.ini is missing.");
    case ProfileFault::Kind::Overwritten: return NoticeWords::tr("A part of petka.ini is damaged.");
    case ProfileFault::Kind::TooLarge:
        return NoticeWords::tr("petka.ini is larger than 4 MB, which is the limit.");
    }
    return {};
}

} // namespace

Text damageNotice(const ProfileDamage& damage) {
    return [damage] {
        QStringList sentences{causeOf(damage.fault),
                              damage.restored
                                  ? NoticeWords::tr("The last good copy of your progress was loaded.")
                                  : NoticeWords::tr("Everything that could be read was loaded.")};
        if (!damage.keptAs.isEmpty())
            sentences << NoticeWords::tr("The damaged file is kept as %1.").arg(damage.keptAs);
        return sentences.join(' ');
    };
}

Text failedSaveNotice(const QString& path) {
    return [path] {
        return NoticeWords::tr("Petka cannot save to %1. What was saved before is safe, and you can play on.")
            .arg(path);
    };
}

Text failedLastSaveNotice(const QString& path) {
    return [path] {
        return NoticeWords::
            tr("Petka cannot save to %1. Free some space and quit again, or quit now and lose the latest changes.")
                .arg(path);
    };
}

} // namespace petka
