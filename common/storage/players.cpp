#include "common/storage/players.h"

#include "common/storage/family_shelf.h"
#include "common/storage/progress.h"
#include "common/storage/records.h"
#include "common/storage/settings.h"
#include "common/text/language.h"

#include <QDateTime>
#include <QLocale>

namespace petka::players {
namespace {

QString languageOf(const PlayerProfile& player) {
    return Language::firstAvailable(QStringList{player.get(settings::kLanguage)} +
                                    QLocale::system().uiLanguages());
}

/// Stores a named player's language, so that it stays when the profile moves to another system.
void storeLanguage(const PlayerProfile& player) {
    if (!player.name().isEmpty() && player.get(settings::kLanguage).isEmpty())
        player.set(settings::kLanguage, languageOf(player));
}

/// Moves a removed player's replays into the backup that was made of their removal, and so expires with it.
void moveReplaysToBackup(const QDir& profile, const QString& id) {
    const std::vector<Backup> all = backups::list(profile);
    const auto backup = std::ranges::find(all, Backup::Reason::RemovingPlayer, &Backup::reason);
    QDir replays(replaysFolderIn(profile, id));
    if (backup != all.end() && replays.exists() && QDir(backup->folder).mkpath(kReplaysFolderName))
        QDir().rename(replays.path(), replaysFolderIn(backup->folder, id));
    replays.removeRecursively();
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
    std::ranges::for_each(all(player.shared()), storeLanguage);
    if (last(player.shared()) != player)
        player.shared().set(settings::kLastPlayer, player.id());
}

std::optional<PlayerProfile> named(Profile& profile, const QString& name) {
    const std::optional<QString> id = idNamed(profile.household(), name);
    return id ? std::optional(PlayerProfile(profile, *id)) : std::nullopt;
}

// An earlier release let two names look the same, so an exact match comes first.
std::optional<QString> idNamed(const Household& household, const QString& name) {
    std::optional<QString> found;
    for (auto player = household.players.begin(); player != household.players.end(); ++player)
        if (const QString own = settings::kPlayerName.read(*player);
            own == name || (!found && looksSame(own, name)))
            found = player.key();
    return found;
}

// An id is the current time, so that two Petka processes do not give out the same id.
QString newId(const Household& household) {
    constexpr int kBase = 36;
    qint64 time = QDateTime::currentMSecsSinceEpoch();
    while (household.players.contains(QString::number(time, kBase)))
        ++time;
    return QString::number(time, kBase);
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
    profile.changeHousehold([id, name, face, language = languageOf(last(profile))](Household& household) {
        if (household.players.size() >= qsizetype{kMost} || idNamed(household, name))
            return;
        // A player with no key at all would be missing from the file.
        for (ProfileValues& values : household.players)
            if (values.isEmpty())
                values[kFaceSetting.key] = kFaceSetting.fallback;
        household.players[id] = {
            {settings::kPlayerName.key, name}, {kFaceSetting.key, face}, {settings::kLanguage.key, language}};
        family_shelf::tellNewcomer(household, household.players[id]);
    });
    profile.flush();
    return {profile, id};
}

std::optional<PlayerProfile> unused(Profile& profile) {
    const PlayerProfile only = last(profile);
    const bool hasPlayed =
        progress::stagesPassed(only.values()) + progress::roundsPlayed(only.values()) > 0 ||
        !QDir(only.roundsFolder()).entryList({"*.json"}).isEmpty();
    return profile.household().players.size() == 1 && only.name().isEmpty() && !hasPlayed
               ? std::optional(only)
               : std::nullopt;
}

PlayerProfile admit(Profile& profile, const QString& name, int face) {
    const std::optional<PlayerProfile> first = unused(profile);
    if (!first)
        return add(profile, name, face);
    profile.changeHousehold([id = first->id(), name, face](Household& household) {
        if (idNamed(household, {}) == id && !idNamed(household, name))
            setAll(household.players[id], {{settings::kPlayerName.key, name}, {kFaceSetting.key, face}});
    });
    profile.flush();
    return first->name() == name ? *first : add(profile, name, face);
}

bool rename(const PlayerProfile& player, const QString& name) {
    if (player.name() == name)
        return true;
    player.shared().changeHousehold([id = player.id(), name](Household& household) {
        if (idNamed(household, name).value_or(id) != id)
            return;
        renameInRecords(household, id, name);
        household.changePlayer(id, [&](ProfileValues& values) { values[settings::kPlayerName.key] = name; });
    });
    storeLanguage(player);
    player.shared().flush();
    return player.name() == name;
}

void remove(const PlayerProfile& player) {
    Profile& profile = player.shared();
    profile.backUp(Backup::Reason::RemovingPlayer);
    profile.changeHousehold([id = player.id()](Household& household) {
        if (household.players.size() > 1)
            household.erasePlayer(id);
    });
    profile.whenSaved([player] {
        if (!player.exists())
            player.shared().saves().add(
                [folder = player.shared().folder().path(), id = player.id()] {
                    moveReplaysToBackup(QDir(folder), id);
                    return QDir(roundsFolderIn(QDir(folder), id)).removeRecursively();
                },
                [](bool /*removed*/) {});
    });
}

} // namespace petka::players
