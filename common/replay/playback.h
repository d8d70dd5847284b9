#pragma once

#include "common/replay/replay.h"
#include "common/round/input_log.h"

namespace petka {

/// Plays a replay with today's rules. Wherever play does not lead to the next stored state, it goes on from
/// that state. The constructor, `step` and `seek` throw BadReplay.
class Playback {
public:
    /// `rules` has to outlive the Playback.
    Playback(const Rules& rules, SharedReplay replay);

    /// Runs the next step. Returns false if that has replaced `round()`, whose events are then meaningless.
    bool step();
    /// Goes to the state after `target` steps. That may replace `round()`.
    void seek(int target);

    const Replay& replay() const { return *replay_; }
    const std::shared_ptr<AnyRound>& round() const { return round_; }
    /// Returns the setup that `round()` was made from. Its mode is an id that `--mode` takes, or kOwnStage.
    const Setup& setup() const { return setup_; }
    /// Returns the input of the latest step.
    const Input& input() const { return input_; }
    int position() const { return position_; }
    int length() const { return starts_.back(); }
    bool atEnd() const { return position_ == length(); }
    /// False if the rules have another version than the replay, or if play has missed a stored state.
    bool isExact() const { return exact_; }

private:
    void load(const SavedRound& saved);
    void beginPart(std::size_t index);

    const Rules* rules_;
    SharedReplay replay_;
    std::vector<int> starts_; ///< The position at which each part starts.
    Setup setup_;
    std::shared_ptr<AnyRound> round_;
    std::size_t part_ = 0;
    InputLogReader inputs_{{}};
    Input input_;
    int position_ = 0;
    bool exact_;
};

} // namespace petka
