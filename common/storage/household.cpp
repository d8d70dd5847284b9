#include "common/storage/household.h"

#include "common/storage/files/migration.h"

namespace petka {
namespace {

const QString kPlayersPrefix = "players/";
constexpr qsizetype kLongestId = 20;

// An id names the folder of the player's saved rounds, so one that was typed by hand has to be harmless.
bool isId(const QString& text) {
    return !text.isEmpty() && text.size() <= kLongestId && std::ranges::all_of(text, [](QChar each) {
        return (each >= '0' && each <= '9') || (each >= 'a' && each <= 'z');
    });
}

} // namespace

Household Household::of(const ProfileValues& values) {
    Household household;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QString& key = entry.key();
        const qsizetype slash = key.startsWith(kPlayersPrefix, Qt::CaseInsensitive)
                                    ? key.indexOf('/', kPlayersPrefix.size())
                                    : -1;
        const QString id = slash < 0 ? QString() : key.left(slash).mid(kPlayersPrefix.size()).toLower();
        if (isId(id))
            household.players[id][key.mid(slash + 1)] = entry.value();
        else
            household.shared[key] = entry.value();
    }
    if (household.players.isEmpty())
        household.players[kFirstPlayerId] = {};
    return household;
}

ProfileValues Household::values() const {
    ProfileValues values = shared;
    for (auto player = players.begin(); player != players.end(); ++player)
        for (auto entry = player->begin(); entry != player->end(); ++entry)
            values[QString(kPlayersPrefix + player.key() + '/' + entry.key())] = entry.value();
    return values;
}

void Household::changePlayer(const QString& id, const std::function<void(ProfileValues&)>& edit) {
    if (const auto player = players.find(id); player != players.end())
        edit(*player);
}

} // namespace petka
