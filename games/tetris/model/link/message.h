#pragma once

#include "games/tetris/model/tuning.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

/// What two computers say to each other: lines of words. See docs/tetris-protocol.md.
namespace petka::tetris::message {

inline constexpr int kVersion = 2;
inline constexpr std::size_t kLongestLine = 16'384;
inline constexpr std::size_t kLongestName = 200;
inline constexpr int kLargestPin = 999'999'999;
inline constexpr int kMostStepsInRun = kStepsPerSecond;

/// The guest's first line. Every version starts it with "petka" and its own number.
struct Hello {
    int version = kVersion;
    int pin = 0;
    std::string name{};
    bool operator==(const Hello&) const = default;
};

struct Welcome {
    /// The modes that two computers can play.
    static constexpr std::array kLinkedModes{kDuo, kDuel, kVersusTwo};

    int mode = 0; ///< its place among those
    std::string name{};
    bool operator==(const Welcome&) const = default;
};

struct Refusal {
    enum class Cause { Version, Pin, Taken, Wait };
    Cause cause = Cause::Version;
    bool operator==(const Refusal&) const = default;
};

/// A whole round, as the sender has it.
struct State {
    int round = 0;        ///< from 1; 0 if the sender has none
    std::string fields{}; ///< as in a saved round
    bool operator==(const State&) const = default;
};

/// A run of steps in the sender's own well. All but `held` and the key repeat is for the first of them.
struct Steps {
    int count = 1;
    int held = 0; ///< a bit for each of the first six buttons
    int pressed = 0;
    int pick = 0; ///< from 1; 0 for none
    int rubbish = 0;
    bool stop = false;
    int delaySteps = stepsInMs(kRepeatDelayMs);
    int intervalSteps = stepsInMs(kRepeatIntervalMs);
    bool operator==(const Steps&) const = default;
};

/// A pick for the other's well. It counts only while the offer that the sender saw still stands.
struct Pick {
    int game = 0;
    int pieces = 0; ///< that had been locked
    int index = 0;
    bool operator==(const Pick&) const = default;
};

struct Pause {
    bool paused = false;
    bool operator==(const Pause&) const = default;
};

enum class Signal { Beat, Again, Leave };

using Message = std::variant<Hello, Welcome, Refusal, State, Steps, Pick, Pause, Signal>;

class Bad : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// With its newline.
std::string lineOf(const Message& message);

/// Turns bytes into messages, wherever they are split.
class Reader {
public:
    void add(std::string_view bytes);
    /// Nothing until a line is whole. Throws Bad.
    std::optional<Message> next();

private:
    std::string bytes_;
    std::size_t read_ = 0;
};

} // namespace petka::tetris::message
