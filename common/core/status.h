#pragma once

#include "common/core/fields.h"

namespace petka {

/// Upper limits on step counts (over nine days of play) and scores, for checking data that is loaded.
inline constexpr int kMostSteps = 200'000'000;
inline constexpr int kMostPoints = 10'000'000;

enum class Outcome { Playing, Won, Lost, Stopped, Drawn };
/// The words under which an Outcome is saved.
inline constexpr std::array<std::string_view, 5> kOutcomeNames{"playing", "won", "lost", "stopped", "drawn"};

/// A round's outcome, score and time so far. Its `outcome` is never Drawn, which only a SideResult uses.
struct Status {
    Outcome outcome = Outcome::Playing;
    int score = 0;
    int steps = 0;

    bool over() const { return outcome != Outcome::Playing; }
    void fields(Fields saved) {
        saved["outcome"].choice(outcome, kOutcomeNames);
        saved["score"].number(score, 0, kMostPoints);
        saved["steps"].number(steps, 0, kMostSteps);
    }
    bool operator==(const Status&) const = default;
};

} // namespace petka
