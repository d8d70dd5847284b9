#include "games/hive/view/puzzles/packs.h"

#include "games/hive/model/level_text.h"
#include "games/hive/view/puzzles/stored_levels.h"

#include <QCryptographicHash>

namespace petka::hive::packs {
namespace {

const QString kFilePrefix = "hive-pack-";
/// A level with special cells is stored with its spaces and holes, which a file may leave out.
const TextSetting kLevels{"levels", {}, 8 * kLargestLevelFileBytes};

} // namespace

QString add(const PlayerProfile& profile, const std::vector<Level>& levels) {
    const QByteArray text = QByteArray::fromStdString(compactText(levels));
    QString id = QCryptographicHash::hash(text, QCryptographicHash::Sha1).left(8).toHex();
    profile.changeFile(kFilePrefix + id,
                       [text](ProfileValues& values) { values[kLevels.key] = QString(text); });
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
