#include "common/storage/household.h"

namespace petka {
namespace {

const QString kPlayersPrefix = "players/";
constexpr qsizetype kLongestId = 20;

// An id names the folders of the player's files, so one that was typed by hand has to be harmless.
bool isId(const QString& text) {
    return !text.isEmpty() && text.size() <= kLongestId && std::ranges::all_of(text, [](QChar each) {
        return (each >= '0' && each <= '9') || (each >= 'a' && each <= 'z');
    });
}

} // namespace

Household Household::of(const ProfileValues& values, DataFiles files) {
    Household household{{}, {}, std::move(files)};
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QString& key = entry.key();
        const qsizetype slash = key.startsWith(kPlayersPrefix, Qt::CaseInsensitive)
                                    ? key.indexOf('/', kPlayersPrefix.size())
                                    : -1;
        const QString id = slash < 0 ? QString() : key.left(slash).mid(kPlayersPrefix.size()).toLower();
        ProfileValues& owner = isId(id) ? household.players[id] : household.shared;
        owner.insert(owner.cend(), isId(id) ? key.mid(slash + 1) : key, entry.value());
    }
    if (household.players.isEmpty())
        household.players[kFirstPlayerId] = {};
    return household;
}

// Inserting at the end is quick when the keys come in order, as the players' do.
ProfileValues Household::values() const {
    ProfileValues values;
    for (auto player = players.begin(); player != players.end(); ++player)
        for (auto entry = player->begin(); entry != player->end(); ++entry)
            values.insert(values.cend(), QString(kPlayersPrefix + player.key() + '/' + entry.key()),
                          entry.value());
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
