#include "games/hive/view/puzzles/progress.h"

#include "games/hive/model/generator.h"

namespace petka::hive::progress {
namespace {

WordSetting markSetting(int number) {
    return {QString("hive/passed/%1").arg(number)};
}

FlagSetting dailySetting(QDate date) {
    return {"hive/daily/" + date.toString(Qt::ISODate)};
}

} // namespace

Mark markOf(const Profile& profile, int number) {
    const QString word = profile.get(markSetting(number));
    if (word.isEmpty())
        return Mark::None;
    return word == "unhinted" ? Mark::Unhinted : Mark::Hinted;
}

int passedLevels(const Profile& profile) {
    int passed = 0;
    for (int number = 1; number <= kCampaignLevels; ++number)
        passed += markOf(profile, number) == Mark::None ? 0 : 1;
    return passed;
}

int openLevels(const Profile& profile) {
    int open = kCampaignLevels;
    while (open > 1 && markOf(profile, open) == Mark::None && markOf(profile, open - 1) == Mark::None)
        --open;
    return open;
}

void pass(Profile& profile, int number, Mark mark) {
    profile.change([number, mark](ProfileValues& values) {
        const WordSetting setting = markSetting(number);
        if (setting.read(values) != "unhinted")
            values[setting.key] = mark == Mark::Unhinted ? "unhinted" : "hinted";
    });
}

void reset(Profile& profile) {
    profile.change([](ProfileValues& values) { removeGroup(values, "hive/passed"); });
}

bool solvedDaily(const Profile& profile, QDate date) {
    return profile.get(dailySetting(date));
}

void passDaily(Profile& profile, QDate date) {
    profile.set(dailySetting(date), true);
}

int streak(const Profile& profile, QDate today) {
    const QDate last = solvedDaily(profile, today) ? today : today.addDays(-1);
    int days = 0;
    while (solvedDaily(profile, last.addDays(-days)))
        ++days;
    return days;
}

} // namespace petka::hive::progress
