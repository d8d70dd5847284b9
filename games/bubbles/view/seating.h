#pragma once

#include "common/game/game_form.h"
#include "games/bubbles/model/tuning.h"
#include "games/bubbles/view/crosshair.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// The id of the control with which the only gamepad takes the second seat.
inline constexpr auto kJoinControl = "join";

std::vector<Control> controls();

/// The people at the computer: each one's crosshair, which gamepad is whose, and the hints about their keys.
class Seating {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    explicit Seating(const GameForm& form) : form_(form) {}

    /// Call it when a round begins. A click below `groundY` makes Player 1 walk there.
    void begin(const Box& field, std::optional<Fixed> groundY = {});
    /// Call once a step. `stands` is from `BalloonView::stands`.
    void complete(Input& input, const std::vector<Fixed>& stands);
    Seat seatOfPad(int pad) const;
    /// Gives the only gamepad to Player 2, who joins in the next step if the round takes a partner.
    void joinWithPad();

    const Crosshair& crosshair(Seat seat = Seat::First) const { return crosshairs_[seat]; }
    /// Paints the crosshairs, and for a few seconds a hint about the keys, in a line centred on `hintAt`.
    void paint(Canvas& canvas, QPointF hintAt) const;
    /// Adds to the ready card the choice of who the second player will be.
    void brief(Card& ready) const;

private:
    bool takesPartner() const;
    QString joiningHint() const;
    QString keysHint(Seat seat) const;

    const GameForm& form_;
    PerSeat<Crosshair> crosshairs_{{Crosshair(kField), Crosshair(kField)}};
    std::size_t people_ = 0; ///< It is 0 until the first step of a round.
    int hintSteps_ = 0;
    bool lonePadIsSecond_ = false;
    bool padJoins_ = false;
};

} // namespace petka::bubbles
