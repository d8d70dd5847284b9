#include "common/ui/game_info.h"

#include <QRandomGenerator>

namespace petka {

Launch Launch::again() const {
    return {mode, QRandomGenerator::global()->generate(), watch};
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
