#pragma once

#include <bitset>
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

/// The gamepads of this computer.
class PadDriver {
public:
    /// Each from -1 to 1; y grows downward.
    struct Stick {
        double x = 0;
        double y = 0;
    };
    struct Reading {
        int id = 0; ///< stays the same while the pad is plugged in
        PadButtons held{};
        Stick left{};
        Stick right{};
    };

    virtual ~PadDriver() = default;

    /// Every pad that is plugged in now.
    virtual std::vector<Reading> read() = 0;
    virtual void rumble(int id) = 0;
};

/// What the module exports as "petkaOpenPads". It returns null if pads cannot be read.
using OpenPads = PadDriver* (*)();

} // namespace petka
