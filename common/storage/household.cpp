#include "common/storage/household.h"

namespace petka {
namespace {

const QString kPlayersPrefix = "players/";
constexpr qsizetype kLongestId = 20;

// An id becomes a folder's name, so an id that was edited by hand must not be able to form a path.
bool isId(const QString& text) {
    return !text.isEmpty() && text.size() <= kLongestId && std::ranges::all_of(text, [](QChar each) {
        return (each >= '0' && each <= '9') || (each >= 'a' && each <= 'z');
    });
}

} // namespace

Household Household::of(const ProfileValues& values, DataFiles files) {
    std::map<QString, std::map<ProfileKey, QVariant>> byOwner; // keyed by player id; "" for shared values
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QString& key = entry.key();
        const qsizetype slash = key.startsWith(kPlayersPrefix, Qt::CaseInsensitive)
                                    ? key.indexOf('/', kPlayersPrefix.size())
                                    : -1;
        const QString id = slash < 0 ? QString() : key.left(slash).mid(kPlayersPrefix.size()).toLower();
        const bool own = isId(id);
        auto& owner = byOwner[own ? id : QString()];
        owner.emplace_hint(owner.end(), own ? key.mid(slash + 1) : key, entry.value());
    }
    Household household{{}, {}, std::move(files)};
    for (auto& [id, own] : byOwner)
        (id.isEmpty() ? household.shared : household.players[id]) = ProfileValues(std::move(own));
    if (household.players.isEmpty())
        household.players[kFirstPlayerId] = {};
    return household;
}

ProfileValues Household::values() const {
    std::map<ProfileKey, QVariant> own;
    for (auto player = players.begin(); player != players.end(); ++player) {
        const QString prefix = kPlayersPrefix + player.key() + '/';
        for (auto entry = player->begin(); entry != player->end(); ++entry)
            own.emplace_hint(own.end(), QString(prefix + entry.key()), entry.value());
    }
    ProfileValues values(std::move(own));
    setAll(values, shared);
    return values;
}

void Household::changePlayer(const QString& id, const Edit& edit) {
    if (const auto player = players.find(id); player != players.end())
        edit(*player);
}

void Household::changePlayerFile(const QString& id, const QString& name, const Edit& edit) {
    if (players.contains(id))
        edit(files.edit(playerFileName(id, name)));
}

void Household::erasePlayer(const QString& id) {
    players.remove(id);
    for (const QString& name : files.names(playerFileName(id, {})))
        files.edit(name).clear();
}

} // namespace petka
