#pragma once

#include "common/core/maths/steps.h"

#include <array>
#include <string_view>

namespace petka::tetris {

/// The version of the game's rules. Two computers can play together only if their versions are equal.
inline constexpr int kSimulation = 3;

/// The width in cells, without the walls, of the student's original well. No well is wider.
inline constexpr int kColumns = 13;
inline constexpr int kRows = 23;
inline constexpr int kOffers = 3;

inline constexpr std::array kPointsForRows{0, 10, 30, 50, 80};
inline constexpr int kPointsPerLevel = 100;

inline constexpr int kFirstFallMicros = 500'000;
inline constexpr int kFallMicrosPerLevel = 30'000;
/// Once the time per row is down to this value, each further level makes pieces about a tenth faster.
inline constexpr int kLastLinearFallMicros = 80'000;
inline constexpr int kSoftDropMicros = 30'000;

inline constexpr int kLockSteps = stepsInMs(500);
inline constexpr int kMostLockResets = 15;
/// A piece is dropped by force once it is this many steps behind an undisturbed fall. That leaves time for
/// every reset of the lock delay, but stops a player from stalling forever with upward wall kicks.
inline constexpr int kLongestStallSteps = (kMostLockResets + 1) * kLockSteps;
/// Each step of `Aids::sturdy` adds this many pieces that may be taken back in a game.
inline constexpr int kTakeBacksPerStep = 3;
/// With a steady hand, a piece younger than this cannot be dropped, so that a double press drops only one.
inline constexpr int kSteadyDropSteps = stepsInMs(250);
inline constexpr int kRepeatDelayMs = 170;
inline constexpr int kRepeatIntervalMs = 40;

/// How long the computer delays dropping its piece while it waits for the next piece to be picked.
inline constexpr int kWaitForPickSteps = stepsInSeconds(3);

/// In a duel, how long the first game's full well stays on show before the players swap roles.
inline constexpr int kInterludeSteps = stepsInSeconds(1);

/// The well's width and height in cells in `versus` and `sprint`. A stage's well is also kLowRows high.
inline constexpr int kNarrowColumns = 10;
inline constexpr int kLowRows = 20;

// Scoring, rubbish and timing in `versus` and the stages.
inline constexpr int kFourRowBonus = 40;
/// The bonus that a piece which clears rows earns for each consecutive clearing piece just before it.
inline constexpr int kComboPoints = 10;
inline constexpr int kCoinPoints = 25;
/// In a stage for two, the bonus for burying the other player.
inline constexpr int kBurialPoints = 150;
inline constexpr std::array kRubbishForRows{0, 0, 1, 2, 4};
/// A clear earns one extra grey row to send if it makes a combo of at least this many clears.
inline constexpr int kComboThatSends = 3;
/// The least time that a queued grey row waits before it can rise into the well.
inline constexpr int kRubbishWarningSteps = stepsInMs(1500);
inline constexpr int kMostRubbishAtOnce = 4;
inline constexpr int kMostWaitingRows = kLowRows;
inline constexpr int kHighestLevel = 30;
inline constexpr int kVersusSecondsPerLevel = 20;
inline constexpr int kGamesToWin = 2;
inline constexpr int kBetweenGamesSteps = stepsInSeconds(3);

inline constexpr int kSprintRows = 40;
inline constexpr int kSprintPreviews = 5;

inline constexpr int kLeastCampaignMinutes = 25;

enum class Picker { Person, Nobody, Kind, Hostile };
enum class Placer { Person, Computer };

struct Mode {
    enum class Form {
        OneGame,
        Duel, ///< A second game follows on the same seed, with picker and placer swapped.
        VersusComputer,
        VersusPerson,
        Sprint
    };

    std::string_view id;
    Picker picker;
    Placer placer;
    Form form = Form::OneGame;
    int scoring = 1;

    constexpr bool duel() const { return form == Form::Duel; }
    constexpr bool versus() const { return form == Form::VersusComputer || form == Form::VersusPerson; }
};

inline constexpr Mode kDuo{"duo", Picker::Person, Placer::Person};
inline constexpr Mode kSolo{"solo", Picker::Nobody, Placer::Person};
inline constexpr Mode kKind{"kind", Picker::Kind, Placer::Person};
inline constexpr Mode kHostile{"hostile", Picker::Hostile, Placer::Person};
inline constexpr Mode kPick{.id = "pick", .picker = Picker::Person, .placer = Placer::Computer, .scoring = 2};
inline constexpr Mode kDuel{"duel", Picker::Person, Placer::Person, Mode::Form::Duel};
inline constexpr Mode kVersus{"versus", Picker::Person, Placer::Person, Mode::Form::VersusComputer};
inline constexpr Mode kVersusTwo{"versus-two", Picker::Person, Placer::Person, Mode::Form::VersusPerson};
inline constexpr Mode kSprint{"sprint", Picker::Nobody, Placer::Person, Mode::Form::Sprint};
inline constexpr std::array kModes{kDuo, kSolo, kKind, kHostile, kPick, kDuel, kVersus, kVersusTwo, kSprint};

/// Returns the time in which a piece falls one row at this level, in microseconds.
constexpr int fallMicros(int level) {
    int micros = kFirstFallMicros;
    for (; level > 0; --level)
        micros = micros > kLastLinearFallMicros ? micros - kFallMicrosPerLevel : micros * 10 / 11 + 1;
    return micros;
}

} // namespace petka::tetris
