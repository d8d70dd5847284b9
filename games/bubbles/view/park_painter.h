#pragma once

#include "games/bubbles/model/marathon.h"
#include "games/bubbles/view/event_effects.h"
#include "games/bubbles/view/man_art.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// Paints the modes outside the campaign, and animates their sparks, floating words and shot lines.
class ParkPainter {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    /// `man` is the player whom the event is about.
    Impact show(const Event& event, const Man& man, int wave);
    const Chain& chain() const { return effects_.chain(); }
    void advance(double seconds);
    /// `line` is the pen for the line from the man to the point that he has shot at.
    void paintOriginal(Canvas& canvas, const Park& park, const QPen& line) const;
    void paintMarathon(Canvas& canvas, const Marathon& marathon, const QColor& flights) const;

private:
    struct Shot {
        QPointF target;
        QPointF muzzle{};
        double age = 0;
    };

    Pose poseIn(Seat seat, const Man& man) const;

    EventEffects effects_{toRect(kField), kField.bottom.real() - 16};
    PerSeat<std::optional<Shot>> shots_;
};

} // namespace petka::bubbles
