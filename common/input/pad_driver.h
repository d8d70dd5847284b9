#pragma once

#include <bitset>
#include <string>
#include <vector>

namespace petka {

/// A pad's buttons, named as on an Xbox pad, followed by the four directions of the left stick.
enum class PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Start,
    Back,
    Left,
    Right,
    Up,
    Down,
    StickLeft,
    StickRight,
    StickUp,
    StickDown
};
inline constexpr int kPadButtons = static_cast<int>(PadButton::StickDown) + 1;
using PadButtons = std::bitset<kPadButtons>;

/// The gamepads of this computer. Use a driver only on the thread that opened it.
class PadDriver {
public:
    /// A stick's deflection. Both axes run from -1 to 1, and y grows downward.
    struct Stick {
        double x = 0;
        double y = 0;

        bool operator==(const Stick&) const = default;
    };
    struct Reading {
        int id = 0; ///< stays the same while the pad is plugged in
        PadButtons held{};
        Stick left{};
        Stick right{};

        bool operator==(const Reading&) const = default;
    };
    /// A joystick that cannot be used, because no mapping says which of its buttons is which.
    struct UnmappedPad {
        int id = 0;
        std::string name;
        bool pressed = false; ///< whether any button has been pressed since it was plugged in

        bool operator==(const UnmappedPad&) const = default;
    };
    struct State {
        std::vector<Reading> pads;
        std::vector<UnmappedPad> unmapped;

        bool operator==(const State&) const = default;
    };

    virtual ~PadDriver() = default;

    /// Returns the state after each press and release since the last call, followed by the current state.
    virtual std::vector<State> read() = 0;
    virtual void rumble(int id) = 0;
    virtual void stopRumbling() = 0;
};

/// The type of the gamepad plug-in's "petkaOpenPads", which returns a new driver, or null on failure.
/// `mappingsFile` is a UTF-8 path, and the file need not exist.
using OpenPads = PadDriver* (*)(const std::string& mappingsFile);

} // namespace petka
