#include "common/storage/progress.h"

#include "common/core/maths/steps.h"

namespace petka::progress {
namespace {

constexpr int kLargestTotal = 1'000'000'000;

NumberSetting markSetting(const QString& game, const QString& key) {
    return {game + "/marks/" + key, kNoMark, kPassMark, kTopMark};
}

FlagSetting aidedSetting(const QString& game, const QString& key) {
    return {game + "/aided/" + key};
}

/// Returns the setting for the extra goal that earned a 4, counted from 1. It is 0 if that is not known.
NumberSetting goalMetSetting(const QString& game, const QString& key) {
    return {game + "/goalMet/" + key, 0, 1, kExtraGoals};
}

} // namespace

int markOf(const ProfileValues& values, const QString& game, const QString& key) {
    return markSetting(game, key).read(values);
}

bool isAided(const ProfileValues& values, const QString& game, const QString& key) {
    return markOf(values, game, key) != kNoMark && aidedSetting(game, key).read(values);
}

void keepMark(ProfileValues& values, const QString& game, const QString& key, int mark, bool aided) {
    const int best = markOf(values, game, key);
    if (mark == kNoMark || mark < best || (mark == best && aided))
        return;
    values[markSetting(game, key).key] = mark;
    if (aided)
        values[aidedSetting(game, key).key] = true;
    else
        values.remove(aidedSetting(game, key).key);
}

void keepResult(ProfileValues& values, const QString& game, const QString& key, const StageResult& result) {
    keepMark(values, game, key, result.mark(), result.aided);
    if (markOf(values, game, key) != kPassMark + 1)
        values.remove(goalMetSetting(game, key).key);
    else if (result.mark() == kPassMark + 1)
        values[goalMetSetting(game, key).key] = result.extraGoalsMet.front() ? 1 : 2;
}

StageResult bestResult(const ProfileValues& values, const QString& game, const QString& key) {
    const int mark = markOf(values, game, key);
    const int met = mark == kPassMark + 1 ? goalMetSetting(game, key).read(values) : 0;
    return {mark != kNoMark,
            {mark == kTopMark || met == 1, mark == kTopMark || met == 2},
            isAided(values, game, key)};
}

void clearMarks(ProfileValues& values, const QString& game) {
    removeGroup(values, game + "/goalMet");
    removeGroup(values, game + "/aided");
    removeGroup(values, game + "/marks");
}

NumberSetting total(const QString& game, const QString& name) {
    return {game + "/statistics/" + name, 0, 0, kLargestTotal};
}

void addTo(ProfileValues& values, const NumberSetting& total, int more) {
    values[total.key] = std::min(kLargestTotal, total.read(values) + more);
}

void countRound(ProfileValues& values, const QString& game, const SideResult& side, int steps) {
    for (const auto& [name, count] : side.totals)
        addTo(values, total(game, QString::fromStdString(name)), count);
    addTo(values, total(game, "rounds"), 1);
    addTo(values, total(game, "wins"), side.outcome == Outcome::Won ? 1 : 0);
    addTo(values, total(game, "seconds"), (steps + kStepsPerSecond / 2) / kStepsPerSecond);
}

int stagesPassed(const ProfileValues& values) {
    return static_cast<int>(std::ranges::count_if(values.keys(), [&values](const QString& key) {
        return markOf(values, key.section('/', 0, 0), key.section('/', 2)) != kNoMark &&
               key.contains("/marks/", Qt::CaseInsensitive);
    }));
}

int roundsPlayed(const ProfileValues& values) {
    int rounds = 0;
    for (const QString& key : values.keys())
        if (key.endsWith("/statistics/rounds", Qt::CaseInsensitive))
            rounds = std::min(kLargestTotal, rounds + total(key.section('/', 0, 0), "rounds").read(values));
    return rounds;
}

} // namespace petka::progress
