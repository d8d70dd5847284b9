#pragma once

#include <bitset>
#include <string>
#include <vector>

namespace petka {

/// Named as on an Xbox pad; other pads have theirs in the same places. The last four are the left stick,
/// pushed far.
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
    /// Each from -1 to 1; y grows downward.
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
    /// All that is plugged in at one moment.
    struct State {
        std::vector<Reading> pads;
        std::vector<UnmappedPad> unmapped;

        bool operator==(const State&) const = default;
    };

    virtual ~PadDriver() = default;

    /// The state after each press and release since the last call, and last of all the present state.
    virtual std::vector<State> read() = 0;
    virtual void rumble(int id) = 0;
    virtual void stopRumbling() = 0;
};

/// What the module exports as "petkaOpenPads". It returns null if pads cannot be read.
/// `mappingsFile` is a path in UTF-8, and need not exist.
using OpenPads = PadDriver* (*)(const std::string& mappingsFile);

} // namespace petka
