#include "common/storage/round_store.h"

#include "common/storage/ended_rounds.h"
#include "common/storage/files/file_lock.h"
#include "common/storage/files/whole_file.h"

#include <QPointer>

namespace petka {

/// The lock that reserves a round for this copy of Petka. It has a file of its own, since saving replaces the
/// round's file.
class RoundClaim {
public:
    explicit RoundClaim(const QString& roundPath) : path_(roundPath + ".lock") {}

    /// Returns false if another copy of Petka has the round.
    bool take() {
        // The lock file is deleted with its folder when another copy of Petka removes the player.
        if (lock_ && !lock_->busy() && QFile::exists(path_))
            return true;
        makeFolder(QFileInfo(path_).path());
        if (!createIfMissing(path_))
            return true; // No copy can save here, and the profile still prevents ranking a round twice.
        return !lock_.emplace(path_, std::chrono::milliseconds(0)).busy();
    }

    bool isTakenElsewhere() const { return FileLock(path_, std::chrono::milliseconds(0)).busy(); }
    bool remove() const { return QFile::remove(path_); }

private:
    QString path_;
    std::optional<FileLock> lock_;
};

RoundStore::RoundStore(QString game, const PlayerProfile& player, Inspect inspect)
    : game_(std::move(game)), profile_(player.shared()), inspect_(std::move(inspect)),
      folder_(player.roundsFolder()) {
    connect(&profile_.saves(), &SaveQueue::retryDue, this, &RoundStore::retry);
}

RoundStore::~RoundStore() {
    profile_.saves().report(this, true); // Withdraws any failure, since nothing is left to retry.
}

bool RoundStore::anyWaits(const QString& game, const PlayerProfile& player) {
    const QDir folder(player.roundsFolder());
    return std::ranges::any_of(
        folder.entryInfoList({game + "-*.json"}, QDir::Files), [&](const QFileInfo& file) {
            const QString id = file.completeBaseName().mid(game.size() + 1);
            return isRoundId(id) && !player.shared().values().contains(ended::keyOf(id));
        });
}

bool RoundStore::isReserved(const QString& path) {
    return RoundClaim(path).isTakenElsewhere();
}

QString RoundStore::pathOf(const QString& id) const {
    return folder_.filePath(roundFileName(game_, id));
}

bool RoundStore::hasEnded(const QString& id) const {
    return profile_.values().contains(ended::keyOf(id));
}

std::vector<WaitingRound> RoundStore::waiting() {
    std::map<QString, WaitingRound> byId;
    for (const QString& name : QDir(folder_.path()).entryList({game_ + "-*.json"}, QDir::Files))
        if (const QString path = folder_.filePath(name); !isReserved(path))
            if (std::optional<WaitingRound> round = read(path))
                byId[round->saved.id] = *round;
    for (const auto& [id, claimed] : claimed_)
        byId[id] = {claimed.round, claimed.status};

    std::vector<WaitingRound> rounds;
    for (const auto& [id, round] : byId)
        if (!hasEnded(id))
            rounds.push_back(round);
    std::ranges::sort(rounds, std::greater(), [](const WaitingRound& round) { return round.saved.savedAt; });
    return rounds;
}

std::optional<WaitingRound> RoundStore::read(const QString& path) {
    const std::optional<QByteArray> text = readFile(path, kLargestSavedRoundBytes);
    if (!text)
        return {};
    BadSavedRound::Fault fault = BadSavedRound::Fault::Impossible;
    try {
        const SavedRound saved = parseSavedRound(*text);
        // A file with another name is a duplicate that somebody has made, and is ignored.
        if (path != pathOf(saved.id))
            return {};
        if (hasEnded(saved.id)) {
            QFile::remove(path);
            return {};
        }
        if (const Status status = inspect_(saved); saved.game == game_ && !status.over())
            return WaitingRound{saved, status};
    } catch (const BadSavedRound& bad) {
        fault = bad.fault();
    } catch (const ImpossibleState&) {
        fault = BadSavedRound::Fault::Impossible;
    }
    const QString aside = damagedPathFor(path);
    const bool moved = QFile::rename(path, aside);
    if (moved || !reportedFiles_.contains(path))
        emit setAside(fault, moved ? aside : path);
    reportedFiles_.insert(path);
    return {};
}

std::optional<SavedRound> RoundStore::claim(const QString& id) {
    if (const auto own = claimed_.find(id); own != claimed_.end())
        return own->second.round;
    const auto claim = std::make_shared<RoundClaim>(pathOf(id));
    if (!claim->take())
        return {};
    const std::optional<WaitingRound> round = read(pathOf(id));
    if (!round || hasEnded(id) || profile_.hasOnDisk(ended::keyOf(id)))
        return {};
    claimed_[id] = {round->saved, round->status, claim, true};
    return round->saved;
}

void RoundStore::save(const WaitingRound& round) {
    Claimed& claimed = claimed_[round.saved.id];
    if (!claimed.claim)
        claimed.claim = std::make_shared<RoundClaim>(pathOf(round.saved.id));
    if (claimed.round.id.isEmpty() || claimed.round.setup.state != round.saved.setup.state ||
        claimed.round.account != round.saved.account)
        claimed = {round.saved, round.status, claimed.claim};
    retry();
}

void RoundStore::retry() {
    for (auto& [id, claimed] : claimed_)
        if (!std::exchange(claimed.written, true))
            write(claimed);
}

void RoundStore::write(const Claimed& claimed) {
    const QString id = claimed.round.id;
    profile_.saves().add(
        [round = claimed.round, claim = claimed.claim, path = pathOf(id)] {
            if (!claim->take())
                return false;
            removeDraftsOf(path);
            return replaceFile(path, savedRoundText(round));
        },
        [store = QPointer(this), id](bool saved) {
            if (store)
                store->noteSave(id, saved);
        });
}

void RoundStore::noteSave(const QString& id, bool saved) {
    const auto claimed = claimed_.find(id);
    if (saved || claimed == claimed_.end()) {
        failedIds_.remove(id);
    } else {
        failedIds_.insert(id);
        claimed->second.written = false;
    }
    profile_.saves().report(this, failedIds_.isEmpty());
}

void RoundStore::end(const QString& id, const Profile::HouseholdEdit& ranking) {
    const auto claimed = claimed_.extract(id);
    if (claimed.empty()) {
        if (ranking)
            profile_.changeHousehold(ranking);
        return;
    }
    profile_.changeHousehold(
        [id, ranking,
         time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)](Household& household) {
            if (ranking && !household.shared.contains(ended::keyOf(id)))
                ranking(household);
            ended::note(household, id, time);
        });
    noteSave(id, true);
    // The file is deleted only after the profile has saved the result, so a crash cannot lose both.
    profile_.whenSaved([&saves = profile_.saves(), claim = claimed.mapped().claim, path = pathOf(id)] {
        saves.add(
            [claim, path] {
                QFile::remove(path);
                return claim->remove();
            },
            [](bool /*removed*/) {});
    });
}

} // namespace petka
