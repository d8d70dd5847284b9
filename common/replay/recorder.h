#pragma once

#include "common/replay/replay.h"
#include "common/round/input_log.h"

namespace petka {

/// Records a round as it is played. Every five seconds it copies the model, but does not serialise the copy.
class Recorder {
public:
    Recorder(const Rules& rules, Setup setup);

    /// Puts an `earlier` recording of the same round first. Call it before the first step.
    void continueFrom(const Replay& earlier, const AnyRound& round);
    /// Call it before each step of `round`, with that step's input.
    void beforeStep(const AnyRound& round, const Input& input);
    /// Notes that the round's state has been replaced since the last step.
    void noteJump() { follows_ = false; }

    /// Returns the number of parts that are complete.
    std::size_t partsDone() const { return replay_.parts.size(); }
    /// Returns the recording so far, with no names in its header.
    Replay replay(const AnyRound& round) const;

private:
    ReplayPart partAt(const AnyRound& round) const;
    void closePart();

    Setup setup_;
    Replay replay_;
    std::optional<ReplayPart> part_; ///< The part that is being recorded.
    InputLogWriter log_;             ///< The inputs of `part_`.
    int steps_ = 0;
    int scene_ = 0;
    bool follows_ = true;
};

} // namespace petka
