#include "common/storage/days.h"

#include "common/storage/challenge_history.h"

namespace petka::days {
namespace {

WordSetSetting monthOf(Deed deed, QDate day) {
    constexpr std::array kGroups{"hive/daily/", "hive/dailyLate/"};
    return {kGroups[static_cast<std::size_t>(deed)] + day.toString(Qt::ISODate).chopped(3)};
}

bool holds(const ProfileValues& file, Deed deed, QDate day) {
    return monthOf(deed, day).contains(file, QString::number(day.day()));
}

} // namespace

bool has(const PlayerProfile& player, Deed deed, QDate day) {
    return holds(player.file(kFile), deed, day);
}

void note(const PlayerProfile& player, Deed deed, QDate day) {
    player.changeFile(kFile, [deed, day](ProfileValues& file) {
        monthOf(deed, day).add(file, QString::number(day.day()));
    });
}

int streak(const PlayerProfile& player, QDate today) {
    const auto counts = [&player, file = player.file(kFile)](QDate day) {
        return holds(file, Deed::Puzzle, day) ||
               challenge::dayOf(player, day).state == challenge::State::Done;
    };
    int length = 0;
    for (QDate day = counts(today) ? today : today.addDays(-1); counts(day); day = day.addDays(-1))
        ++length;
    return length;
}

} // namespace petka::days
