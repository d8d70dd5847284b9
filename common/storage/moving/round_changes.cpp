#include "common/storage/moving/round_changes.h"

#include "common/storage/ended_rounds.h"
#include "common/storage/files/many_files.h"
#include "common/storage/round_store.h"

namespace petka::moving {
namespace {

/// A round is later than a file that is missing or damaged, too.
bool isLaterThanFile(const SavedRound& round, const QString& path) {
    try {
        const QByteArray text = readFile(path, kLargestSavedRoundBytes).value_or(QByteArray());
        return round.savedAt > parseSavedRound(text).savedAt;
    } catch (const BadSavedRound& bad) {
        return bad.fault() != BadSavedRound::Fault::TooNew;
    }
}

} // namespace

// A round that another copy of Petka has reserved is left to that copy.
RoundChanges RoundChanges::of(const Bundle& bundle, const ImportPlan& plan, const QDir& profile,
                              const Household& here) {
    const QSet<QString> endedHere = ended::all(here);
    // The owner of a round may have been renamed since an earlier import, and then arrives as someone else.
    const auto waitsForAnother = [&](const QString& file, const QString& owner) {
        return std::ranges::any_of(here.players.keys(), [&](const QString& player) {
            return player != owner && QDir(roundsFolderIn(profile, player)).exists(file);
        });
    };
    RoundChanges changes;
    for (const Arrival& arrival : plan.arrivals) {
        const QDir folder(roundsFolderIn(profile, arrival.to));
        for (SavedRound round : bundle.rounds.value(arrival.from)) {
            const QString name = roundFileName(round.game, round.id);
            const QString path = folder.filePath(name);
            if (endedHere.contains(round.id) || bundle.endedRounds.contains(round.id) ||
                waitsForAnother(name, arrival.to) || !isLaterThanFile(round, path) ||
                RoundStore::isReserved(path))
                continue;
            for (QString& player : round.players)
                player = plan.idHere(player);
            changes.written.emplace_back(path, std::move(round));
        }
        for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files))
            if (bundle.endedRounds.contains(file.completeBaseName().section('-', 1)) &&
                !RoundStore::isReserved(file.filePath()))
                changes.removed << file.filePath();
    }
    return changes;
}

void RoundChanges::save() const {
    for (const QString& path : removed)
        if (!QFile::remove(path))
            throw MoveError(MoveError::Fault::RoundsNotSaved, SaveFault::ofWriting(path));
    const auto write = [this](std::size_t index) {
        const auto& [path, round] = written[index];
        return makeFolder(QFileInfo(path).path()) && replaceFile(path, savedRoundText(round));
    };
    if (const std::optional<std::size_t> failed = firstFailedWrite(written.size(), write))
        throw MoveError(MoveError::Fault::RoundsNotSaved, SaveFault::ofWriting(written[*failed].first));
}

} // namespace petka::moving
