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
/// A copy of Petka that saves or continues a round claims it, and no other copy sees the round until the
/// first has quit. A round that ends is noted in the profile, in the same change that ranks it, so not even a
/// file that comes back can be continued or ranked again.
class RoundStore : public QObject {
    Q_OBJECT

public:
    /// Loads a round into a model of the game. Throws ImpossibleState.
    using Inspect = std::function<Status(const SavedRound&)>;

    RoundStore(QString game, const PlayerProfile& player, Inspect inspect);

    ~RoundStore() override;
    Q_DISABLE_COPY_MOVE(RoundStore)

    /// Whether a round seems to wait. It goes by the names of the files, and so is quick enough for the home
    /// page.
    static bool anyWaits(const QString& game, const PlayerProfile& player);

    /// The one that was saved last comes first. A file that cannot be used is set aside.
    std::vector<WaitingRound> waiting();
    /// Offers a round that an older format has kept elsewhere, until it has a file or has ended.
    void adopt(const SavedRound& round) { adopted_ = round; }
    /// The round as it is now; nothing if another copy has taken or ended it since it was listed.
    std::optional<SavedRound> claim(const QString& id);

    /// Saves in the background, and tries again whatever an earlier save has failed to write.
    void save(const WaitingRound& round);
    void retry();
    /// Applies `ranking`, if there is one, to the profile unless the round has ended before, and removes its
    /// file.
    void end(const QString& id, const Profile::HouseholdEdit& ranking);
    /// For a round that can come back without a file: `ranking` is left out if one with this id has ended
    /// before.
    void rankOnce(const QString& id, const Profile::HouseholdEdit& ranking) const;

signals:
    void setAside(petka::BadSavedRound::Fault fault, const QString& keptAs);
    void ended(const QString& id);

private:
    struct Claimed {
        SavedRound round;
        Status status;
        std::shared_ptr<RoundClaim> claim;
        bool written = false; ///< or is being written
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
    std::optional<SavedRound> adopted_;
    QSet<QString> reportedFiles_;
    QSet<QString> failedIds_;
};

} // namespace petka
