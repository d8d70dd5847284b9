#pragma once

#include "common/paint/effects/boss_act.h"
#include "common/paint/playfield.h"
#include "games/bubbles/model/court/court.h"
#include "games/bubbles/view/court/onlookers.h"
#include "games/bubbles/view/event_effects.h"

namespace petka::bubbles {

/// The plate along the bottom of a Court's field, which each mode fills with its own figures.
inline constexpr QRectF kPlate(8, 446, 784, 27);
inline constexpr double kPlateY = kPlate.center().y();

/// Returns a part of kPlate.
constexpr QRectF plateSlot(double left, double width) {
    return {left, kPlate.top(), width, kPlate.height()};
}

/// The moving picture of a Court, with its effects, its onlookers and its boss.
class CourtScene {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    /// `line` is the player's pen, whose colour Player 1's darts take. Both have to outlive the scene.
    CourtScene(const Court& court, const QPen& line);

    Impact show(const Event& event);
    void advance(double seconds, Playfield& playfield);
    /// Paints the town, and whatever lies behind the action.
    void paintBack(Canvas& canvas) const;
    /// Paints the action, and begins the overlay with the chain's counter and the empty kPlate.
    void paintFront(Canvas& canvas) const;

    EventEffects& effects() { return effects_; }
    const Chain& chain() const { return effects_.chain(); }
    std::optional<Entrance> entrance() const {
        return boss_ ? std::optional(entranceOf(*boss_)) : std::nullopt;
    }

private:
    static QString wordsFor(const Event& event, const Plan& plan);
    Impact showWin(const Event& event);

    const Court& court_;
    const QPen& line_;
    EventEffects effects_{toRect(kTourField), kTourGroundUnits.real()};
    Onlookers onlookers_;
    PerSeat<Jolt> jolts_;
    std::optional<BossAct> boss_;
    QPointF lastPop_ = toRect(kTourField).center();
    bool townChanged_ = false;
    bool won_ = false; ///< The court has stopped, so its darts would hang in the air.
};

} // namespace petka::bubbles
