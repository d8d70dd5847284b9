#include "common/storage/players.h"

#include "common/storage/records.h"
#include "common/storage/settings.h"

#include <QDateTime>

namespace petka::players {
namespace {

QString comparable(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The time, so that ids sort by age, and two copies of Petka never give out the same one.
QString newId(const Household& household) {
    constexpr int kBase = 36;
    qint64 time = QDateTime::currentMSecsSinceEpoch();
    while (household.players.contains(QString::number(time, kBase)))
        ++time;
    return QString::number(time, kBase);
}

} // namespace

std::vector<PlayerProfile> all(Profile& profile) {
    std::vector<PlayerProfile> players;
    for (const QString& id : profile.household().players.keys())
        players.emplace_back(profile, id);
    return players;
}

PlayerProfile last(Profile& profile) {
    const PlayerProfile player(profile, profile.get(settings::kLastPlayer));
    return player.exists() ? player : all(profile).front();
}

void remember(const PlayerProfile& player) {
    if (last(player.shared()) != player)
        player.shared().set(settings::kLastPlayer, player.id());
}

std::optional<PlayerProfile> named(Profile& profile, const QString& name) {
    for (const PlayerProfile& player : all(profile))
        if (comparable(player.name()) == comparable(name))
            return player;
    return {};
}

int freeFace(Profile& profile) {
    const std::vector<PlayerProfile> players = all(profile);
    for (int face = 0; face < PlayerProfile::kFaces; ++face)
        if (std::ranges::count(players, face, &PlayerProfile::face) == 0)
            return face;
    return 0;
}

PlayerProfile add(Profile& profile, const QString& name, int face) {
    const QString id = newId(profile.household());
    ProfileValues first{{settings::kPlayerName.key, name}, {kFaceSetting.key, face}};
    if (const QString language = last(profile).get(settings::kLanguage); !language.isEmpty())
        first[settings::kLanguage.key] = language;
    profile.changeHousehold([id, first](Household& household) {
        // A player with no key at all would be missing from the file.
        for (ProfileValues& values : household.players)
            if (values.isEmpty())
                values[kFaceSetting.key] = kFaceSetting.fallback;
        setAll(household.players[id], first);
    });
    return {profile, id};
}

void rename(const PlayerProfile& player, const QString& name) {
    if (player.name() == name)
        return;
    player.shared().changeHousehold([id = player.id(), name](Household& household) {
        renameInRecords(household, id, name);
        household.changePlayer(id, [&](ProfileValues& values) { values[settings::kPlayerName.key] = name; });
    });
}

void remove(const PlayerProfile& player) {
    Profile& profile = player.shared();
    profile.changeHousehold([id = player.id()](Household& household) {
        if (household.players.size() > 1)
            household.players.remove(id);
    });
    profile.whenSaved([player] {
        if (!player.exists())
            player.shared().saves().add(
                [folder = player.roundsFolder()] { return QDir(folder).removeRecursively(); },
                [](bool /*removed*/) {});
    });
}

} // namespace petka::players
