#include "common/game/game_info.h"

#include "common/core/steps.h"
#include "common/storage/settings.h"

#include <QRandomGenerator>

namespace petka {

Launch Launch::withNewSeed() const {
    return {mode, QRandomGenerator::global()->generate(), autoplay, fromCard};
}

const ModeInfo& GameInfo::lastMode(const Profile& profile) const {
    const auto found = std::ranges::find(rankedModes(), profile.get(settings::lastMode(id)), &ModeInfo::id);
    return found == rankedModes().end() ? rankedModes().front() : *found;
}

QString GameInfo::best(const Profile& profile, const ModeInfo& ranked) const {
    const std::vector<Record> table = records(ranked).read(profile);
    return table.empty() ? QString()
                         : QCoreApplication::translate("Records", "Best: %1").arg(describe(table.front()));
}

QString GameInfo::standing(const Status& status) const {
    return describe({.score = status.score}) + "  ·  " + minutesAndSeconds(status.steps / kStepsPerSecond);
}

QStringList GameInfo::modeIds(const Profile& profile) const {
    QStringList ids;
    for (int level = 1, open = openLevels ? openLevels(profile) : 0; level <= open; ++level)
        ids << QString::number(level);
    for (const ModeInfo& each : modes)
        ids << each.id;
    return ids;
}

const ModeInfo* GameInfo::mode(const QString& modeId) const {
    const auto found = std::ranges::find(modes, modeId, &ModeInfo::id);
    return found == modes.end() ? nullptr : &*found;
}

} // namespace petka
