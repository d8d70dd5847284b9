#pragma once

#include "common/core/input/aids.h"
#include "common/core/maths/geometry.h"

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace petka {

/// The logical buttons that a game's model receives. Each game maps keys to them.
enum class Button { Left, Right, Up, Down, Action, Alternate, First, Second, Third, Hold, Undo };

class Buttons {
public:
    static constexpr unsigned kAllBits = (2U << static_cast<unsigned>(Button::Undo)) - 1;

    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons)
            add(button);
    }

    /// The buttons as a number, with a bit for each in the order of Button.
    constexpr unsigned bits() const { return bits_; }
    static constexpr Buttons fromBits(unsigned bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    constexpr void add(Button button) { bits_ |= bit(button); }
    constexpr void remove(Button button) { bits_ &= ~bit(button); }
    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool operator==(const Buttons&) const = default;

    /// Returns the unit vector in which the arrow buttons point, or zero if none is set or they cancel out.
    constexpr Vec direction() const {
        const int x = static_cast<int>(has(Button::Right)) - static_cast<int>(has(Button::Left));
        const int y = static_cast<int>(has(Button::Down)) - static_cast<int>(has(Button::Up));
        return Vec{x, y} * (x != 0 && y != 0 ? kDiagonal : Fixed(1));
    }

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    unsigned bits_ = 0;
};

/// The timing of a held key's auto-repeat, for a game whose model does the repeating itself.
struct KeyRepeatRate {
    int delaySteps = 0;
    int intervalSteps = 0;

    bool operator==(const KeyRepeatRate&) const = default;
};

/// What one player, a person or the computer, does in one step of the game.
struct SeatInput {
    Buttons held{};
    Buttons pressed{};          ///< the buttons that went down in this step; a subset of `held`
    Vec move{};                 ///< the movement stick, at most 1 long; zero at rest
    Vec aim{};                  ///< the aiming stick, at most 1 long
    std::vector<Vec> path{};    ///< where the pointer has been since the last step, oldest first
    std::optional<Vec> click{}; ///< where the left mouse button went down in this step
    std::optional<Vec> drag{};  ///< the pointer's position while the left button is held
    bool pointerLost = false;   ///< the pointer left the window or jumped, so `path` starts afresh
    std::optional<KeyRepeatRate> keyRepeat{}; ///< a new repeat rate, valid from this step on

    static SeatInput press(Button button) { return {.held = {button}, .pressed = {button}}; }
    void tap(Button button) {
        held.add(button);
        pressed.add(button);
    }
    void ignore(Button button) {
        held.remove(button);
        pressed.remove(button);
    }
    /// Returns the direction of the held arrow buttons or, if they give none, that of the movement stick.
    Vec direction() const { return held.direction() == Vec{} ? move : held.direction(); }

    bool operator==(const SeatInput&) const = default;
};

/// Which of a round's two players is meant. Someone who plays alone is First.
enum class Seat { First, Second };
inline constexpr std::array kSeats{Seat::First, Seat::Second};

constexpr Seat otherSeat(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// A value for each seat.
template <typename Value>
struct PerSeat {
    std::array<Value, kSeats.size()> values{};

    constexpr Value& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
    constexpr const Value& operator[](Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
};

/// The seats' names in a saved state.
inline constexpr std::array<std::string_view, kSeats.size()> kSeatNames{"first", "second"};

/// The whole input of a game's model for one step.
struct Input {
    std::array<SeatInput, kSeats.size()> seats;
    /// The size of the field on screen in pixels, for a game whose field takes on the window's aspect ratio.
    std::optional<Vec> fieldShape;
    /// True if the player asks to end the round in this step. A game may ignore the request.
    bool stop = false;
    /// New aids, valid from this step on, if a player has changed theirs.
    std::optional<SeatAids> aids;

    Input(SeatInput first = {}, SeatInput second = {}) : seats{std::move(first), std::move(second)} {}

    SeatInput& operator[](Seat seat) { return seats[static_cast<std::size_t>(seat)]; }
    const SeatInput& operator[](Seat seat) const { return seats[static_cast<std::size_t>(seat)]; }

    bool operator==(const Input&) const = default;
};

} // namespace petka
