#include "games/hive/view/puzzles/packs.h"

#include "games/hive/model/level_text.h"
#include "games/hive/view/puzzles/stored_levels.h"

namespace petka::hive::packs {
namespace {

const QString kFilePrefix = "hive-pack-";
/// The limit exceeds a level file's, since stored levels can have spaces and holes that the file left out.
const TextSetting kLevels{"levels", {}, 8 * kLargestLevelFileBytes};

} // namespace

QString add(const PlayerProfile& profile, const std::vector<Level>& levels) {
    const std::string text = compactText(levels);
    QString id = shortHash(text, 8);
    profile.changeFile(kFilePrefix + id,
                       [text](ProfileValues& values) { values[kLevels.key] = QString::fromStdString(text); });
    return id;
}

// An id that was typed by hand must not lead to another folder, so only its hexadecimal digits are used.
std::vector<Level> levels(const PlayerProfile& profile, const QString& id) {
    return levelsIn(kLevels.read(profile.file(kFilePrefix + QByteArray::fromHex(id.toUtf8()).toHex())));
}

void keepOnly(Household& household, const QString& player, const QStringList& wanted) {
    const QString prefix = playerFileName(player, kFilePrefix);
    for (const QString& name : household.files.names(prefix))
        if (!wanted.contains(name.mid(prefix.size())))
            household.files.edit(name).clear();
}

} // namespace petka::hive::packs
