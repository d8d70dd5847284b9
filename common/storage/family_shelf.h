#pragma once

#include "common/core/stage/stage.h"
#include "common/storage/records.h"

/// The stages that the family has made or kept. Each is stored with the player who put it there, and
/// everybody sees it. See docs/workshop.md.
namespace petka::family_shelf {

/// The limits on one player's stages of one game.
inline constexpr int kMostStages = 2000;
inline constexpr qsizetype kMostCharacters = 4'000'000;

struct Entry {
    PlayerProfile owner;
    QString game;
    QString id;     ///< The digest of the stage's content, under which its records are kept.
    QString group;  ///< The prefix of the entry's keys in the owner's file.
    QString keptAt; ///< An ISO time in UTC, which sorts as text.
    QString text;
    bool fromElsewhere = false; ///< The maker is not `owner`, but whoever the text's `author:` line names.

    /// Returns the stage with its maker's present name. Throws StageError if the stored text is damaged.
    Stage stage() const;
    RecordTable records() const;
};

/// Returns a digest of the lines that decide how the stage plays. A new name or tune does not change it.
QString idOf(const Stage& stage);

/// Returns every player's stages of these games, the latest first. A stage that two players keep is listed
/// once.
std::vector<Entry> all(Profile& profile, const QStringList& games);
std::optional<Entry> find(Profile& profile, const QString& game, const QString& id);
std::optional<Entry> find(Profile& profile, const Stage& stage);

/// Adds the stage and leaves word for the other players. If the player has it already from the same maker,
/// only its text is renewed. Returns nothing if the shelf is full.
std::optional<Entry> add(const PlayerProfile& player, const Stage& stage);
/// Backs the profile up, and removes the entry. Its records stay, since they belong to the content.
void remove(const Entry& entry);
void putBack(const Entry& entry);

/// Returns the stages of which the player has had word, the latest first: new ones, and their own that
/// somebody has passed.
std::vector<Entry> newsFor(const PlayerProfile& player);
/// Gives a player who has just joined the household word of its latest stages.
void tellNewcomer(const Household& household, ProfileValues& newcomer);
/// These two return the edit that leaves word of a stage for the player with this id, and that takes it away.
Profile::HouseholdEdit telling(const Entry& entry, const QString& player);
Profile::HouseholdEdit dismissing(const Entry& entry, const QString& player);

} // namespace petka::family_shelf
