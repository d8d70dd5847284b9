#include "games/hive/view/progress.h"

#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"

#include <QFile>
#include <QRegularExpression>

namespace petka::hive::progress {
namespace {

TextSetting markSetting(int number) {
    return {QString("hive/passed/%1").arg(number)};
}

QString attemptGroup(int number) {
    return QString("hive/attempts/%1").arg(number);
}

struct AttemptSettings {
    explicit AttemptSettings(int number)
        : drops{attemptGroup(number) + "/drops"}, hints{attemptGroup(number) + "/hints", 0, 0, kMostBees},
          wait{attemptGroup(number) + "/wait", kHintSeconds, 0, kHintSeconds} {}

    TextSetting drops;
    NumberSetting hints;
    NumberSetting wait;
};

} // namespace

const Level& level(int number) {
    static const std::vector<Level> levels = [] {
        QFile file(":/levels/hive.txt");
        file.open(QIODevice::ReadOnly);
        return parseLevels(file.readAll().toStdString());
    }();
    return levels.at(number - 1);
}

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
        const TextSetting setting = markSetting(number);
        if (setting.read(values) != "unhinted")
            values[setting.key] = mark == Mark::Unhinted ? "unhinted" : "hinted";
        removeGroup(values, attemptGroup(number));
    });
}

void reset(Profile& profile) {
    profile.change([](ProfileValues& values) {
        removeGroup(values, "hive/passed");
        removeGroup(values, "hive/attempts");
    });
}

Attempt attemptAt(const Profile& profile, int number) {
    const AttemptSettings saved(number);
    static const QRegularExpression triple(R"(\b(\d\d?):(\d\d?):(\d\d?)\b)");
    std::vector<Drop> drops;
    for (const QRegularExpressionMatch& drop : triple.globalMatch(profile.get(saved.drops)))
        drops.push_back({drop.captured(1).toInt(), {drop.captured(2).toInt(), drop.captured(3).toInt()}});
    const std::optional<Board> board = Board::restored(level(number), drops);
    return Attempt(board && !board->full() ? *board : Board(level(number)),
                   {profile.get(saved.hints), profile.get(saved.wait)});
}

void keep(Profile& profile, int number, const Attempt& attempt) {
    QStringList drops;
    for (const Drop drop : attempt.board().drops())
        drops << QString("%1:%2:%3").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    profile.change([saved = AttemptSettings(number), drops, hints = attempt.hints()](ProfileValues& values) {
        values[saved.drops.key] = drops.join(' ');
        values[saved.hints.key] = hints.taken;
        values[saved.wait.key] = hints.secondsLeft;
    });
}

} // namespace petka::hive::progress
