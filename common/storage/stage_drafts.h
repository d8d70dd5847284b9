#pragma once

#include "common/storage/player_profile.h"

/// The stages that a player has begun in the workshop, and has not put on the shelf.
namespace petka::stage_drafts {

struct Entry {
    QString id;
    QString text;
    QString changedAt{}; ///< An ISO time in UTC, which sorts as text.
};

/// Returns the player's drafts, the latest first.
std::vector<Entry> all(const PlayerProfile& player);
void keep(const PlayerProfile& player, const QString& id, const QString& text);
void discard(const PlayerProfile& player, const QString& id);

} // namespace petka::stage_drafts
