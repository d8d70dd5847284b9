#pragma once

#include "common/core/steps.h"

#include <array>
#include <string_view>

namespace petka::tetris {

/// In play; with its two walls and floor the field is 15 x 24.
inline constexpr int kColumns = 13;
inline constexpr int kRows = 23;
inline constexpr int kOffers = 3;

inline constexpr std::array kPointsForRows{0, 10, 30, 50, 80};
inline constexpr int kPointsPerLevel = 100;

inline constexpr int kFirstFallMicros = 500'000;
inline constexpr int kFallMicrosPerLevel = 30'000;
/// From here on each level is a tenth faster than the last.
inline constexpr int kLastLinearFallMicros = 80'000;
inline constexpr int kSoftDropMicros = 30'000;

inline constexpr int kLockSteps = stepsInMs(500);
inline constexpr int kMostLockResets = 15;
inline constexpr int kRepeatDelayMs = 170;
inline constexpr int kRepeatIntervalMs = 40;

/// How long the computer placer waits for a person to pick.
inline constexpr int kWaitForPickSteps = stepsInSeconds(3);

/// In a duel the lost field stays on show for this long before the seats are swapped.
inline constexpr int kInterludeSteps = stepsInSeconds(1);

enum class Picker { Person, Nobody, Kind, Hostile };
enum class Placer { Person, Computer };

struct Mode {
    std::string_view id;
    Picker picker;
    Placer placer;
    bool duel = false; ///< a second game follows on the same seed, with the seats swapped
};

inline constexpr Mode kDuo{"duo", Picker::Person, Placer::Person};
inline constexpr Mode kSolo{"solo", Picker::Nobody, Placer::Person};
inline constexpr Mode kKind{"kind", Picker::Kind, Placer::Person};
inline constexpr Mode kHostile{"hostile", Picker::Hostile, Placer::Person};
inline constexpr Mode kPick{"pick", Picker::Person, Placer::Computer};
inline constexpr Mode kDuel{"duel", Picker::Person, Placer::Person, true};
inline constexpr std::array kModes{kDuo, kSolo, kKind, kHostile, kPick, kDuel};

/// How long a piece takes to fall one row.
constexpr int fallMicros(int level) {
    int micros = kFirstFallMicros;
    for (; level > 0; --level)
        micros = micros > kLastLinearFallMicros ? micros - kFallMicrosPerLevel : micros * 10 / 11 + 1;
    return micros;
}

} // namespace petka::tetris
