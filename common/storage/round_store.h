#pragma once

#include "common/core/status.h"
#include "common/storage/player_profile.h"
#include "common/storage/saved_round.h"

#include <map>
#include <memory>

namespace petka {

class RoundClaim;

struct WaitingRound {
    SavedRound saved;
    Status status;
};

/// The rounds of one game and one player that wait to be continued, each in a file of its own.
///
/// Saving or claiming a round locks it, which hides it from other Petka processes. The profile remembers the
/// ids of the latest ended rounds, so that a restored file of one is not continued or counted again.
class RoundStore : public QObject {
    Q_OBJECT

public:
    /// Loads a round into the game's model and returns its status, or throws ImpossibleState if it cannot.
    using Inspect = std::function<Status(const SavedRound&)>;

    RoundStore(QString game, const PlayerProfile& player, Inspect inspect);

    ~RoundStore() override;
    Q_DISABLE_COPY_MOVE(RoundStore)

    /// Whether the player has a saved round of `game` that has not ended, judging by file names alone.
    static bool anyWaits(const QString& game, const PlayerProfile& player);

    /// Whether a RoundStore, in this Petka process or another, has reserved the round in this file.
    static bool isReserved(const QString& path);

    /// Returns the saved rounds that no other Petka has locked, latest first. Renames corrupt files.
    std::vector<WaitingRound> waiting();
    /// Reserves a saved round for this Petka process and returns it. Returns nothing if it is unavailable.
    std::optional<SavedRound> claim(const QString& id);

    /// Saves the round in the background, and retries any earlier save that has failed.
    void save(const WaitingRound& round);
    void retry();
    /// Deletes the round's file, and applies `ranking` to the profile. A saved round is ranked only once.
    void end(const QString& id, const Profile::HouseholdEdit& ranking);

signals:
    void setAside(petka::BadSavedRound::Fault fault, const QString& keptAs);

private:
    struct Claimed {
        SavedRound round;
        Status status;
        std::shared_ptr<RoundClaim> claim;
        bool written = false; ///< The file is up to date, or is being written.
    };

    QString pathOf(const QString& id) const;
    bool hasEnded(const QString& id) const;
    std::optional<WaitingRound> read(const QString& path);
    void write(const Claimed& claimed);
    void noteSave(const QString& id, bool saved);

    QString game_;
    Profile& profile_;
    Inspect inspect_;
    QDir folder_;
    std::map<QString, Claimed> claimed_;
    QSet<QString> reportedFiles_;
    QSet<QString> failedIds_;
};

} // namespace petka
