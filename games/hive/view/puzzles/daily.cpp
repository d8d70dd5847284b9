#include "games/hive/view/puzzles/daily.h"

#include "common/text/clock.h"
#include "games/hive/view/board/words.h"

namespace petka::hive::daily {

bool solved(const PlayerProfile& profile, QDate date) {
    return days::has(profile, days::Deed::Puzzle, date);
}

void pass(const PlayerProfile& profile, QDate date) {
    days::note(profile, days::Deed::Puzzle, date);
}

bool solvedLate(const PlayerProfile& profile, QDate date) {
    return days::has(profile, days::Deed::LatePuzzle, date);
}

void markSolvedLate(const PlayerProfile& profile, QDate date) {
    days::note(profile, days::Deed::LatePuzzle, date);
}

QString news(const PlayerProfile& profile) {
    const QDate today = clock::today();
    const int streak = days::streak(profile, today);
    const QString state = solved(profile, today) ? Words::tr("Today's puzzle is solved.")
                                                 : Words::tr("Today's puzzle is waiting.");
    return streak == 0 ? state : state + '\n' + Words::tr("Your streak: %n day(s).", nullptr, streak);
}

} // namespace petka::hive::daily
