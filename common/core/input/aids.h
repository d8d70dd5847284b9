#pragma once

#include <algorithm>
#include <array>

namespace petka {

/// The help that one player has chosen. Each game's model says what an aid does there; see docs/aids.md.
struct Aids {
    static constexpr int kSlowestPercent = 50;
    static constexpr int kPaceStepPercent = 10;
    static constexpr int kSturdiest = 3;

    int pacePercent = 100;   ///< The speed of the game, from kSlowestPercent to 100.
    int sturdy = 0;          ///< From 0 to kSturdiest: more lives or darts, or less damage.
    bool noHurry = false;    ///< A time limit cannot lose a stage.
    bool steadyHand = false; ///< Help in aiming and steering.

    constexpr bool any() const { return *this != Aids{}; }
    /// The lives that `sturdy` adds, in a game that counts lives.
    constexpr int extraLives() const { return 2 * sturdy; }

    /// Returns these aids without the pace aid.
    constexpr Aids atFullPace() const { return {100, sturdy, noHurry, steadyHand}; }

    /// Returns the stronger of each aid, for a world that two players share.
    constexpr Aids joinedWith(const Aids& other) const {
        return {std::min(pacePercent, other.pacePercent), std::max(sturdy, other.sturdy),
                noHurry || other.noHurry, steadyHand || other.steadyHand};
    }

    constexpr bool operator==(const Aids&) const = default;
};

inline constexpr Aids kAllAids{Aids::kSlowestPercent, Aids::kSturdiest, true, true};

/// The aids of Player 1 and of Player 2. Someone who plays alone is Player 1.
using SeatAids = std::array<Aids, 2>;

} // namespace petka
