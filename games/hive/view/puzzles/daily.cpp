#include "games/hive/view/puzzles/daily.h"

#include "common/text/clock.h"
#include "games/hive/view/board/words.h"

namespace petka::hive::daily {
namespace {

const QString kFile = "hive-days";
const QString kOnTheDay = "hive/daily/";
const QString kLate = "hive/dailyLate/";

WordSetSetting monthOf(const QString& group, QDate date) {
    return {group + date.toString(Qt::ISODate).chopped(3)};
}

bool holds(const PlayerProfile& profile, const QString& group, QDate date) {
    return monthOf(group, date).contains(profile.file(kFile), QString::number(date.day()));
}

void note(const PlayerProfile& profile, const QString& group, QDate date) {
    profile.changeFile(kFile, [month = monthOf(group, date), date](ProfileValues& values) {
        month.add(values, QString::number(date.day()));
    });
}

} // namespace

bool solved(const PlayerProfile& profile, QDate date) {
    return holds(profile, kOnTheDay, date);
}

void pass(const PlayerProfile& profile, QDate date) {
    note(profile, kOnTheDay, date);
}

bool solvedLate(const PlayerProfile& profile, QDate date) {
    return holds(profile, kLate, date);
}

void markSolvedLate(const PlayerProfile& profile, QDate date) {
    note(profile, kLate, date);
}

int streak(const PlayerProfile& profile, QDate today) {
    const QDate last = solved(profile, today) ? today : today.addDays(-1);
    const ProfileValues values = profile.file(kFile);
    int days = 0;
    for (QDate day = last; monthOf(kOnTheDay, day).contains(values, QString::number(day.day()));
         day = day.addDays(-1))
        ++days;
    return days;
}

QString news(const PlayerProfile& profile) {
    const QDate today = clock::today();
    const int days = streak(profile, today);
    const QString state = solved(profile, today) ? Words::tr("Today's puzzle is solved.")
                                                 : Words::tr("Today's puzzle is waiting.");
    return days == 0 ? state : state + '\n' + Words::tr("Your streak: %n day(s).", nullptr, days);
}

} // namespace petka::hive::daily
