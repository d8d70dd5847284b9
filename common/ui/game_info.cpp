#include "common/ui/game_info.h"

#include <QRandomGenerator>

namespace petka {

Launch Launch::again() const {
    return {mode, QRandomGenerator::global()->generate(), watch};
}

QStringList GameInfo::modeIds() const {
    QStringList ids;
    for (const ModeInfo& each : modes)
        ids << each.id;
    return ids;
}

const ModeInfo* GameInfo::mode(const QString& modeId) const {
    const auto found = std::ranges::find(modes, modeId, &ModeInfo::id);
    return found == modes.end() ? nullptr : &*found;
}

} // namespace petka
