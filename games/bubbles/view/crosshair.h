#pragma once

#include "common/core/input/input.h"
#include "common/paint/canvas.h"

namespace petka::bubbles {

// The buttons that only the Crosshair uses. The models ignore them.
inline constexpr Button kAimLeftButton = Button::First;
inline constexpr Button kAimRightButton = Button::Second;
inline constexpr Button kWalkThereButton = Button::Third;

/// The point that the player aims at. It lets any one device play: the keys and the right stick move it as a
/// crosshair in place of the pointer, and the mouse sends the man walking to it.
class Crosshair {
public:
    /// A click below `groundY` makes the man walk there, instead of throwing.
    explicit Crosshair(const Box& field, std::optional<Fixed> groundY = {}, Seat seat = Seat::First)
        : field_(field), groundY_(groundY), seat_(seat), position_(field.centre()) {}

    /// Makes the aiming keys work the other way round, as the rest of the input does under Twist::Mirror.
    void mirror() { mirrored_ = true; }
    /// Puts the crosshair straight above a player who has just appeared at `x`.
    void placeAbove(Fixed x);
    Vec position() const { return position_; }
    /// Call once a step. Adds to `input` the pointer's moves and clicks, and the walk, that the model needs.
    void steer(SeatInput& input, Fixed manX);
    /// Paints the crosshair, unless the mouse has taken over.
    void paint(Canvas& canvas) const;

private:
    /// Returns how far the keys move the crosshair in this step.
    Vec shiftByKeys(const SeatInput& input, Fixed manX);
    void walk(SeatInput& input, Fixed manX);

    Box field_;
    std::optional<Fixed> groundY_;
    Seat seat_;
    Vec position_;
    bool byMouse_ = false;
    bool mirrored_ = false;
    int stepsAiming_ = 0; ///< For how many steps an aiming key has been held.
    std::optional<Fixed> lastManX_;
    std::optional<Fixed> destination_;
};

} // namespace petka::bubbles
