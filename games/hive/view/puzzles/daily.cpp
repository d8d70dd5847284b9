#include "games/hive/view/puzzles/daily.h"

#include "games/hive/view/board/words.h"

namespace petka::hive::daily {
namespace {

FlagSetting solvedSetting(QDate date) {
    return {"hive/daily/" + date.toString(Qt::ISODate)};
}

FlagSetting lateSetting(QDate date) {
    return {"hive/dailyLate/" + date.toString(Qt::ISODate)};
}

} // namespace

bool solved(const PlayerProfile& profile, QDate date) {
    return profile.get(solvedSetting(date));
}

void pass(const PlayerProfile& profile, QDate date) {
    profile.set(solvedSetting(date), true);
}

bool solvedLate(const PlayerProfile& profile, QDate date) {
    return profile.get(lateSetting(date));
}

void passLate(const PlayerProfile& profile, QDate date) {
    profile.set(lateSetting(date), true);
}

int streak(const PlayerProfile& profile, QDate today) {
    const QDate last = solved(profile, today) ? today : today.addDays(-1);
    int days = 0;
    while (solved(profile, last.addDays(-days)))
        ++days;
    return days;
}

QString news(const PlayerProfile& profile) {
    const QDate today = QDate::currentDate();
    const int days = streak(profile, today);
    const QString state = solved(profile, today) ? Words::tr("Today's puzzle is solved.")
                                                 : Words::tr("Today's puzzle is waiting.");
    return days == 0 ? state : state + '\n' + Words::tr("Your streak: %n day(s).", nullptr, days);
}

} // namespace petka::hive::daily
