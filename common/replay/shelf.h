#pragma once

#include "common/replay/replay_file.h"
#include "common/storage/records.h"

/// The replays that a player keeps, each in a file of the folder `replays/PLAYER`. A file's name says what
/// the replay is kept for, so nothing has to be read until somebody watches. See docs/replays.md.
namespace petka::shelf {

/// What a replay is kept for. Of the replays with one `name`, only that with the highest `rank` stays.
struct Slot {
    QString name;
    quint64 rank = 0;
    /// If true, the replay also replaces those of a higher rank, whose records are no longer in their table.
    bool overrules = false;

    QString fileName() const;
    /// Returns nothing if this is not the name of a replay's file.
    static std::optional<Slot> ofFile(const QString& fileName);
};

/// The replays of a day's challenge or puzzle are kept for this many days.
inline constexpr int kDaysKept = 14;

Slot lastRound(const QDateTime& playedAt);
Slot recordSlot(const RecordTable& table, const Record& record);
Slot eventSlot(const Stage& event, int merit);
Slot challengeSlot(QDate day);
Slot pinSlot(const ReplayHeader& header);
/// The slot of the recording of a saved round, or of the cup's turn, that has this id.
Slot unfinishedSlot(const QString& id, const QDateTime& playedAt);
bool isPinned(const Slot& slot);
bool isLastRound(const Slot& slot);
bool isUnfinished(const Slot& slot);

/// Writes the replay into each of the slots that has no better one, on the save thread, which also runs
/// `source`. Nothing is written to a disk that is nearly full, so that a replay never crowds out a mark.
/// `done` is called afterwards, with false if a write failed or was left out for lack of room.
void keep(const PlayerProfile& player, const ReplaySource& source, const std::vector<Slot>& places,
          const std::function<void(bool)>& done = {});
/// Deletes every replay in the slot with this name, on the save thread.
void discard(const PlayerProfile& player, const QString& slotName);

/// Returns the path of the player's replay in this slot and of just this rank, if there is one.
std::optional<QString> find(const PlayerProfile& player, const Slot& slot);
/// Returns the path of the player's best replay in the slot with this name, if there is one.
std::optional<QString> best(const PlayerProfile& player, const QString& slotName);
/// Lists the replays in a player's folder, the latest first.
QFileInfoList all(const QDir& folder);

/// Whether `write` would write the replay: the folder has none in the slot that is as good.
bool wants(const QDir& folder, const Slot& slot);
/// Writes a replay if the folder `wants` it, and deletes those that it replaces. Returns false on failure.
bool write(const QDir& folder, const Slot& slot, const QByteArray& bytes);

} // namespace petka::shelf
