#pragma once

#include "common/core/input/input.h"

#include <deque>
#include <map>

namespace petka {

/// Turns key and pointer events into one SeatInput a step. Each SeatInput gets at most one key press or
/// click, and later ones stay queued, so that quick taps are neither lost nor reordered.
class InputQueue {
public:
    /// `key` tells apart two keys that press one button: letting go of one leaves the other held.
    void press(int key, Button button);
    void release(int key) { changes_.push_back({.kind = Change::Kind::Release, .key = key}); }
    void movePointer(Vec to);
    void pressPointer(Vec at);
    void releasePointer() { changes_.push_back({.kind = Change::Kind::Unclick}); }
    void losePointer();
    /// Applies the queued events at once, so that no step sees their presses and clicks. Held keys stay held.
    void dropPresses();

    SeatInput take();
    bool isIdle() const { return changes_.empty() && heldKeys_.empty() && !dragging_; }

private:
    struct Change {
        enum class Kind { Press, Release, Click, Unclick };
        Kind kind = Kind::Press;
        int key = 0;
        Button button = Button::Left;
        Vec at{};
    };

    void apply(const Change& change, SeatInput& input);

    std::deque<Change> changes_;
    std::map<int, Button> heldKeys_;
    std::vector<Vec> path_;
    Vec pointer_;
    bool dragging_ = false;
    bool pointerLost_ = false;
};

} // namespace petka
