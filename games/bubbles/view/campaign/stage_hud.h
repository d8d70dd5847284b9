#pragma once

#include "common/paint/effects.h"
#include "games/bubbles/model/campaign/stage_round.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// A stage's heads-up display: the lives, score and clock, and the floating words and sparks of events.
class StageHud {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    void show(const Event& event, const StageRound& round);
    void advance(double seconds) { effects_.advance(seconds); }
    /// Call this before `paintAction`, so that the sparks and words do not cover anything dangerous.
    void paintEffects(Canvas& canvas) const { effects_.paint(canvas); }
    static void paintFigures(Canvas& canvas, const StageRound& round);

private:
    static QString wordsFor(const Event& event, const StageRound& round);
    static void paintProgress(Canvas& canvas, const StageRound& round);
    static void paintClock(Canvas& canvas, const StageRound& round);

    Effects effects_;
};

} // namespace petka::bubbles
