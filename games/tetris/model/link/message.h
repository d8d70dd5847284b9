#pragma once

#include "common/core/input/input.h"
#include "games/tetris/model/tuning.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

/// The messages between two computers, each a line of text. See docs/tetris-protocol.md.
namespace petka::tetris::message {

inline constexpr int kVersion = 4;
inline constexpr std::size_t kLongestLine = 16'384;
inline constexpr std::size_t kLongestName = 200;
inline constexpr int kLargestPin = 999'999'999;
inline constexpr int kMostStepsInRun = kStepsPerSecond;
inline constexpr int kLargestDigest = 2'000'000'000;
/// A mask for `Buttons::bits` that keeps the buttons which steer a piece.
inline constexpr unsigned kPlacersButtons =
    Buttons{Button::Left,   Button::Right,     Button::Up,  Button::Down,
            Button::Action, Button::Alternate, Button::Undo}
        .bits();

/// The guest's first line, which in every version of Petka starts with "petka" and the protocol's number.
struct Hello {
    int version = kVersion;
    int pin = 0;
    std::string name{};
    int simulation = kSimulation;
    bool computerPlays = false;
    bool operator==(const Hello&) const = default;
};

struct Welcome {
    /// The modes that can be played over the network.
    static constexpr std::array kLinkedModes{kDuo, kDuel, kVersusTwo};

    int mode = 0; ///< An index into kLinkedModes.
    std::string name{};
    bool computerPlays = false;
    bool operator==(const Welcome&) const = default;
};

struct Refusal {
    enum class Cause { Version, Pin, Taken, Wait };
    Cause cause = Cause::Version;
    bool operator==(const Refusal&) const = default;
};

/// Carries the sender's copy of the whole round.
struct State {
    int round = 0;        ///< The round's number, counted from 1, or 0 if the sender has no round.
    std::string fields{}; ///< The model's fields as JSON, as in a saved round.
    bool operator==(const State&) const = default;
};

/// The input for `count` consecutive steps in the sender's own well. `pressed`, `pick`, `rubbish`, `stop` and
/// `digest` apply only to the first step.
struct Steps {
    int count = 1;
    unsigned held = 0; ///< The held buttons, as `Buttons::bits` masked with kPlacersButtons.
    unsigned pressed = 0;
    int pick = 0; ///< Which of the offered pieces was picked, counted from 1, or 0 for none.
    int rubbish = 0;
    bool stop = false;
    int delaySteps = stepsInMs(kRepeatDelayMs);
    int intervalSteps = stepsInMs(kRepeatIntervalMs);
    int digest = 0; ///< A hash of the game's state if this step locked a piece, and otherwise 0.
    int sturdy = 0; ///< This and `steadyHand` are the sender's Aids.
    bool steadyHand = false;
    bool operator==(const Steps&) const = default;
};

/// Picks the next piece for the receiver's well. Ignored if the falling piece has changed meanwhile.
struct Pick {
    int game = 0;
    int pieces = 0; ///< How many pieces the sender had seen lock in that well when they picked.
    int index = 0;
    bool operator==(const Pick&) const = default;
};

struct Pause {
    bool paused = false;
    bool operator==(const Pause&) const = default;
};

enum class Signal { Beat, Again, Leave, Drift };

using Message = std::variant<Hello, Welcome, Refusal, State, Steps, Pick, Pause, Signal>;

class Bad : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Returns the message as a line, including the newline.
std::string lineOf(const Message& message);

/// Turns bytes into messages, however the network has split them.
class Reader {
public:
    void add(std::string_view bytes);
    /// Returns the next message, or nothing until a whole line has arrived. Throws Bad for a faulty line.
    std::optional<Message> next();

private:
    std::string bytes_;
    std::size_t read_ = 0;
};

} // namespace petka::tetris::message
