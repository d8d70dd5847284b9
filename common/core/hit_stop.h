#pragma once

#include <algorithm>
#include <chrono>

namespace petka {

/// Holds game time for a moment after a blow. The holds are rationed, so that a busy fight does not stutter.
class HitStop {
public:
    using Time = std::chrono::nanoseconds;

    /// The longest hold, and the share of play that holds may take in the long run.
    static constexpr std::chrono::milliseconds kLongest{120};
    static constexpr int kMostPercent = 15;

    void hold(Time time) { left_ = std::max(left_, std::min(time, allowance_)); }
    void release() { left_ = {}; }

    /// Returns the part of `elapsed` that is left for play.
    Time spend(Time elapsed) {
        const Time held = std::min(left_, elapsed);
        left_ -= held;
        allowance_ = std::min<Time>(kLongest, allowance_ - held + elapsed * kMostPercent / 100);
        return elapsed - held;
    }

private:
    Time left_{};
    Time allowance_ = kLongest;
};

} // namespace petka
