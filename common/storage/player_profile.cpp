#include "common/storage/player_profile.h"

#include "common/storage/settings.h"
#include "common/text/text.h"

namespace petka {

void PlayerProfile::change(Profile::Edit edit) const {
    profile_->changeHousehold(
        [id = id_, edit = std::move(edit)](Household& household) { household.changePlayer(id, edit); });
}

const ProfileValues& PlayerProfile::values() const {
    static const ProfileValues nothing;
    const QMap<QString, ProfileValues>& players = profile_->household().players;
    const auto found = players.find(id_);
    return found == players.end() ? nothing : *found;
}

ProfileValues PlayerProfile::file(const QString& name) const {
    return profile_->household().files.values(playerFileName(id_, name));
}

void PlayerProfile::changeFile(const QString& name, Profile::Edit edit) const {
    profile_->changeHousehold([id = id_, name, edit = std::move(edit)](Household& household) {
        household.changePlayerFile(id, name, edit);
    });
}

QString PlayerProfile::name() const {
    return get(settings::kPlayerName);
}

int PlayerProfile::face() const {
    return get(kFaceSetting);
}

QString PlayerProfile::roundsFolder() const {
    return roundsFolderIn(profile_->folder(), id_);
}

QString roundsFolderIn(const QDir& profile, const QString& id) {
    return QDir(profile.filePath(kRoundsFolderName)).filePath(id);
}

QString PlayerProfile::replaysFolder() const {
    return replaysFolderIn(profile_->folder(), id_);
}

QString replaysFolderIn(const QDir& profile, const QString& id) {
    return QDir(profile.filePath(kReplaysFolderName)).filePath(id);
}

QString roundFileName(const QString& game, const QString& id) {
    return game + '-' + id + ".json";
}

QString shownName(const QString& name) {
    return name.isEmpty() ? PHRASE("Players", "Player")() : name;
}

} // namespace petka
