#pragma once

#include "common/paint/effects.h"
#include "games/bubbles/model/round.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// Paints a round, and keeps the decoration that its events leave behind.
class RoundPainter {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    void show(const Event& event, const Round& round);
    void advance(double seconds);
    /// `line` is the pen of a shot.
    void paint(Canvas& canvas, const Round& round, const QPen& line) const;

private:
    struct Shot {
        QPointF target;
        double age = 0;
    };

    Effects effects_;
    std::optional<Shot> shot_;
};

} // namespace petka::bubbles
