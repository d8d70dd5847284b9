#include "common/storage/cup/cup_history.h"

#include "common/storage/player_aids.h"
#include "common/text/clock.h"

namespace petka::cups {

namespace {

constexpr auto kFile = "cups";
constexpr auto kParGroup = "cup/par";
const TextSetting kRecentEvents{"cup/recentEvents"};

NumberSetting parSetting(const QString& game) {
    return {QString(kParGroup) + '/' + game, cup::kUsualPar, cup::kLeastPar, cup::kMostPar};
}

QStringList placingIn(const cup::Cup& cup, int entrant) {
    const bool together = cup.format().together;
    const int teamPlace = cup.teamPoints() >= cup.target() ? 1 : 2;
    return {clock::today().toString(Qt::ISODate), together ? "together" : "contest",
            QString::number(together ? teamPlace : cup.placeOf(entrant) + 1)};
}

} // namespace

cup::Entrant entrantOf(const PlayerProfile& player) {
    cup::Entrant entrant{player.id().toStdString(), player.face(), aidsOf(player)};
    for (const ProfileKey& game : valuesIn(player.values(), kParGroup).keys())
        if (std::ssize(entrant.pars) < cup::kMostPars)
            entrant.pars[game.toLower().toStdString()] = player.get(parSetting(game));
    return entrant;
}

std::vector<std::string> recentEvents(const Profile& profile) {
    std::vector<std::string> keys;
    for (const QString& key : profile.get(kRecentEvents).split(' ').mid(0, cup::kMostRecentKeys))
        keys.push_back(key.toStdString());
    return keys;
}

QMap<QString, Placing> historyOf(const PlayerProfile& player) {
    QMap<QString, Placing> history;
    const ProfileValues stored = valuesIn(player.file(kFile), kFile);
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        const QStringList fields = entry->toStringList();
        const Placing placing{QDate::fromString(fields.value(0), Qt::ISODate), fields.value(1) == "together",
                              fields.value(2).toInt()};
        if (placing.day.isValid() && placing.place > 0)
            history[entry.key().toLower()] = placing;
    }
    return history;
}

int timesAhead(const QMap<QString, Placing>& one, const QMap<QString, Placing>& other) {
    int times = 0;
    for (auto entry = one.begin(); entry != one.end(); ++entry)
        times += other.contains(entry.key()) && entry->place < other[entry.key()].place ? 1 : 0;
    return times;
}

int cupsWon(const QMap<QString, Placing>& history, bool together) {
    return static_cast<int>(std::ranges::count_if(
        history, [together](const Placing& each) { return each.together == together && each.place == 1; }));
}

void keep(Profile& profile, const QString& id, const cup::Cup& cup) {
    QStringList recent;
    for (const std::string& key : cup.recentAfterwards())
        recent << QString::fromStdString(key);
    profile.set(kRecentEvents, recent.join(' '));
    for (int index = 0; index < std::ssize(cup.entrants()); ++index) {
        const cup::Entrant& entrant = cup.entrants()[index];
        const PlayerProfile player(profile, QString::fromStdString(entrant.player));
        if (!player.exists())
            continue;
        for (const auto& [game, par] : entrant.pars)
            player.set(parSetting(QString::fromStdString(game)), par);
        if (entrant.present)
            player.changeFile(kFile, [key = QString(QString(kFile) + '/' + id),
                                      placing = placingIn(cup, index)](ProfileValues& values) {
                if (!values.contains(key))
                    values[key] = placing;
            });
    }
}

} // namespace petka::cups
