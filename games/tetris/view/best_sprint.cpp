#include "games/tetris/view/best_sprint.h"

namespace petka::tetris {
namespace {

const TextSetting kBestSplits{"tetris/bestSprintSplits"};

std::vector<Record> sprintRecords(const GameInfo& info, const PlayerProfile& profile) {
    return info.records(*info.mode(QString::fromUtf8(kSprint.id))).read(profile);
}

} // namespace

// The splits count only while the records hold a win, so clearing the records also resets the comparison.
std::vector<int> bestSplitsOf(const GameInfo& info, const PlayerProfile& profile) {
    const std::vector<Record> records = sprintRecords(info, profile);
    std::vector<int> splits;
    for (const QString& word : profile.get(kBestSplits).split(' ', Qt::SkipEmptyParts))
        splits.push_back(std::clamp(word.toInt(), 0, kMostSteps));
    const bool sound = splits.size() == kSprintRows && splits.front() > 0 && std::ranges::is_sorted(splits);
    return sound && std::ranges::any_of(records, &Record::won) ? splits : std::vector<int>();
}

void keepSplitsIfBest(const GameInfo& info, const PlayerProfile& profile, const Sprint& sprint,
                      const Record& record) {
    const std::vector<Record> records = sprintRecords(info, profile);
    if (!record.won || records.empty() || records.front() != record)
        return;
    QStringList words;
    for (const int split : sprint.splits())
        words << QString::number(split);
    profile.set(kBestSplits, words.join(' '));
}

} // namespace petka::tetris
