#pragma once

#include "common/game/host.h"
#include "common/replay/recorder.h"

namespace petka {

/// The recordings of one form's rounds. That of an unfinished round waits on the player's shelf, so that a
/// round that is put down and continued gives one replay.
class Tape {
public:
    Tape(const Rules& rules, PlayerProfile player) : rules_(rules), player_(std::move(player)) {}

    /// Starts to record a round, if its Host wants that. `roundId` is the id under which the round is saved.
    void begin(const Launch& launch, const QString& roundId, const AnyRound& round);
    void beforeStep(const AnyRound& round, const Input& input);
    /// Puts the recording on the shelf, if anything has been recorded since it was last put there.
    void save(const AnyRound& round);
    /// Like `save`, but only once the recording has gained a whole part.
    void saveIfLonger(const AnyRound& round);
    /// Ends the recording, and returns the value for `Finish::recording`.
    std::function<Replay()> finish(const AnyRound& round);

private:
    void continueEarlier(Recorder& recorder, const Setup& setup, const AnyRound& round) const;

    const Rules& rules_;
    PlayerProfile player_;
    std::optional<Recorder> recorder_;
    QString id_; ///< Empty if the round cannot be put down.
    /// The recordings that were last saved, by their ids. Their files may still be waiting to be written.
    std::map<QString, SharedReplay> saved_;
    std::size_t savedParts_ = 0;
    bool hasNewSteps_ = false;
};

/// Returns the replay of a finished round, with its players' names. Null if the round was not recorded.
ReplaySource replayOf(const PlayerProfile& player, const Finish& finish);
/// Puts the replay of a judged round on its players' shelves. `player` is the default for its players.
void keepReplay(const PlayerProfile& player, const Verdict& verdict);

} // namespace petka
