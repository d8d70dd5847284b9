#pragma once

#include <algorithm>

namespace petka {

/// Counts events that come close together, and spaces them out so that each one is seen and heard.
class Chain {
public:
    /// Adds a link, or starts a new chain after a lull.
    void link() {
        length_ = isOver() ? 1 : length_ + 1;
        delay_ = std::clamp(delay_ + kSecondsApart, 0.0, kLongestDelaySeconds);
    }
    void advance(double seconds) { delay_ -= seconds; }

    int length() const { return length_; }
    /// Returns how many seconds from now the latest link is to be shown.
    double delay() const { return std::max(0.0, delay_); }
    bool isOver() const { return delay_ <= -kLullSeconds; }

private:
    static constexpr double kSecondsApart = 0.05;
    static constexpr double kLongestDelaySeconds = 0.6;
    static constexpr double kLullSeconds = 0.3;

    int length_ = 0;
    double delay_ = -kLullSeconds; ///< Negative once the latest link has been shown.
};

} // namespace petka
