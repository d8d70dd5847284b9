/// What the profile keeps of cups: each player's pars and results, and the events of the last two cups.
#pragma once

#include "common/cup/cup.h"
#include "common/storage/player_profile.h"

#include <QDate>

namespace petka::cups {

/// One player's result in one cup.
struct Placing {
    QDate day;
    bool together = false;
    /// The place, counted from 1. In a team it is 1 if the target was reached, and otherwise 2.
    int place = 1;
};

/// Returns the player as they enter a cup, with their face, aids and pars.
cup::Entrant entrantOf(const PlayerProfile& player);
/// Returns the keys of the events that a new cup avoids.
std::vector<std::string> recentEvents(const Profile& profile);
/// Returns the player's results, by the id of the cup.
QMap<QString, Placing> historyOf(const PlayerProfile& player);
/// Returns the number of cups in which `one` has ended ahead of `other`.
int timesAhead(const QMap<QString, Placing>& one, const QMap<QString, Placing>& other);
int cupsWon(const QMap<QString, Placing>& history, bool together);

/// Stores a finished cup's pars, its events, and its result under `id`. Doing so twice changes nothing more.
void keep(Profile& profile, const QString& id, const cup::Cup& cup);

} // namespace petka::cups
