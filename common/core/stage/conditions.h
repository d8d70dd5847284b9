/// The lines of a stage's header that change any game's play: twists and a measure. See docs/stages.md.
#pragma once

#include "common/core/maths/steps.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace petka {

class StageReader;

/// A change of the rules that several games know. Each game's model or view says what it does there.
enum class Twist { Mirror, Dark, Ice, Wind, Fast, OneLife, TiedHands, Hiccups, Giant };

/// The twists' names in a stage's file, in the order of Twist.
inline constexpr std::array<std::string_view, 9> kTwistNames{
    "mirror", "dark", "ice", "wind", "fast", "one-life", "tied-hands", "hiccups", "giant"};

inline constexpr int kHiccupSteps = stepsInMs(1500);

/// How a short try at a stage is turned into one number, its merit. A higher merit is better.
struct Measure {
    enum class Kind {
        Most,    ///< The merit is the value of `count` at the end.
        Longest, ///< The merit is the time survived, in tenths of a second.
        Quickest ///< A finish earns kFinishMerit * limit / time. No finish earns its share of kFinishMerit.
    };
    static constexpr int kFinishMerit = 1000;

    Kind kind = Kind::Most;
    std::string count{}; ///< The name of an entry of `Result::counts`, or "points". Empty for Longest.
    int seconds = 0;     ///< The length of a try, which no aid lifts.
    int line = 0;        ///< The line number of the `measure:` field in the stage's text.
    int target = 0; ///< The least merit that passes the stage, or 0 if the game's own outcome decides that.
};

struct Conditions {
    /// The model's own time limit in a measured stage. It is longer than any try.
    static constexpr int kIdleClockSeconds = 600;

    std::vector<Twist> twists{};
    int twistLine = 0; ///< The line number of the `twist:` field in the stage's text.
    std::optional<Measure> measure{};

    bool has(Twist twist) const { return std::ranges::count(twists, twist) > 0; }
    /// Returns how many times faster than usual the stage runs.
    int speed() const { return has(Twist::Fast) ? 2 : 1; }
    /// Returns the number of steps in a measured try, or 0 without a measure.
    int limitSteps() const { return measure ? speed() * stepsInSeconds(measure->seconds) : 0; }
    int lives(int usual) const { return has(Twist::OneLife) ? 1 : usual; }
    /// Whether the game's special move, such as a dash, happens by itself in this step.
    bool hiccupsAt(int step) const { return has(Twist::Hiccups) && step > 0 && step % kHiccupSteps == 0; }
    /// Whether a try is passed when its time is up, so that the game's own task need not be possible.
    bool endsByClock() const { return measure && measure->kind != Measure::Kind::Quickest; }
    /// False if the player is measured by something other than points, which would then only confuse.
    bool showsPoints() const { return !measure || measure->count == "points"; }
};

/// Takes the fields `twist`, `measure`, `time` and `target` from a stage's header. Throws StageError.
Conditions takeConditions(StageReader& header);

/// Throws StageError if `conditions` has a twist that is among `refused`.
void refuseTwists(const Conditions& conditions, std::span<const Twist> refused);

} // namespace petka
