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
/// A Petka process that saves or continues a round locks it, and no other process sees the round until the
/// first has quit. The id of a round that ends is stored in the profile along with its result, so that a file
/// that comes back, as from a backup, is not continued or counted again.
class RoundStore : public QObject {
    Q_OBJECT

public:
    /// Loads a round into the game's model, and returns its status. Throws ImpossibleState.
    using Inspect = std::function<Status(const SavedRound&)>;

    RoundStore(QString game, const PlayerProfile& player, Inspect inspect);

    ~RoundStore() override;
    Q_DISABLE_COPY_MOVE(RoundStore)

    /// Whether the player has a saved round. Reads only file names, and so is quick enough for the home page.
    static bool anyWaits(const QString& game, const PlayerProfile& player);

    /// Returns the saved rounds that no other Petka has locked, latest first. Renames bad files to .damaged.
    std::vector<WaitingRound> waiting();
    /// Reserves a round for this copy of Petka and returns it, unless another copy has taken or ended it.
    std::optional<SavedRound> claim(const QString& id);

    /// Saves the round in the background, and retries any earlier save that has failed.
    void save(const WaitingRound& round);
    void retry();
    /// Deletes the round's file, and applies `ranking` to the profile unless the round has ended before.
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
