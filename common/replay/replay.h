#pragma once

#include "common/round/rules.h"
#include "common/storage/saved_round.h"

#include <future>

/// A recording of one round. See docs/replays.md.
namespace petka {

/// Where a round stood before one of its steps.
struct TrackPoint {
    int step = 0;       ///< The number of steps that had been recorded.
    int clockSteps = 0; ///< The round's own clock, which may stand still during a step.
    int score = 0;      ///< In a measured stage other than a race, the merit.
    int progress = 0;   ///< The percentage of a stage's task that was done. Outside stages, the score.
    int hits = 0;       ///< The blows that Player 1 had taken, in a round that counts them.
    Vec position{};     ///< Where Player 1 was, in whole units.

    static TrackPoint of(const AnyRound& round, const Conditions& conditions, int step);
    bool operator==(const TrackPoint&) const = default;
};

/// A state of the round, and the inputs that lead from it to the next part's state.
struct ReplayPart {
    /// The compressed text of a saved round. It is made by whichever thread first needs it.
    std::shared_future<QByteArray> state;
    QByteArray inputs{}; ///< A compressed input log.
    int steps = 0;
    /// False if play does not lead to this state from the part before, as after a crash or a lost connection.
    bool follows = true;
};

/// All that a list shows of a replay.
struct ReplayHeader {
    QString game;
    QString mode;       ///< The id under which the mode or stage is stored.
    int simulation = 1; ///< The version of the rules under which the round was played.
    Seed seed = 0;      ///< The seed that was asked for, which a stage with its own seed does not use.
    Stage::Words stageName{};
    QString stageKey{};
    std::optional<Measure> measure{};
    QStringList names{}; ///< The names of Player 1 and Player 2, as the records hold them.
    int face = 0;
    QDateTime playedAt{};
    bool aided = false;
    bool simulatedPartner = false;
    bool contest = false; ///< Two seats played against each other.
    Result result{};      ///< It has no totals and no second chance.
};

struct Replay {
    static constexpr int kPartSteps = stepsInSeconds(5);
    static constexpr int kTrackSteps = stepsInMs(250);
    /// A longer round keeps its last two hours.
    static constexpr std::size_t kMostParts = 1441;

    ReplayHeader header;
    std::vector<TrackPoint> track{};
    /// The last part has no steps, and holds the state in which the round ended.
    std::vector<ReplayPart> parts{};
    /// True if the replay was opened from a file or a pin, and so may not be the family's own. It is not
    /// stored.
    bool fromElsewhere = false;

    int steps() const;
    /// Returns the last point of the track at or before this time on the round's clock.
    const TrackPoint& pointAt(int clockSteps) const;
    /// Returns the time on the round's clock at which the track first reached `progress`, if it ever did.
    std::optional<int> clockAt(int progress) const;
};

using SharedReplay = std::shared_ptr<const Replay>;
/// Gives a replay once it is needed, by reading a file or from memory. Throws BadReplay.
using ReplaySource = std::function<SharedReplay()>;

inline ReplaySource sourceOf(SharedReplay replay) {
    return [replay = std::move(replay)] { return replay; };
}

class BadReplay : public std::runtime_error {
public:
    enum class Fault { Unreadable, Foreign, Damaged, TooLarge, TooNew, Impossible };

    explicit BadReplay(Fault fault) : std::runtime_error("a replay cannot be used"), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// The most that one compressed block of a replay may take. It bounds the memory that unpacking needs.
inline constexpr qsizetype kLargestPackedBytes = 400'000;

/// Undoes `qCompress`. Throws BadReplay.
QByteArray unpacked(const QByteArray& block);
/// Returns a part's state, upgraded to today's format. Throws BadReplay.
SavedRound savedRoundOf(const ReplayPart& part);

} // namespace petka
