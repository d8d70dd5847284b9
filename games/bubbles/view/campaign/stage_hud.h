#pragma once

#include "common/paint/effects.h"
#include "games/bubbles/model/campaign/stage_round.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// What is shown over a stage: the figures, a few words on what has just happened, and the sparks.
class StageHud {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    void show(const Event& event, const StageRound& round);
    void advance(double seconds) { effects_.advance(seconds); }
    /// Paint these behind the action, so that they hide nothing that hurts.
    void paintEffects(Canvas& canvas) const { effects_.paint(canvas); }
    static void paintFigures(Canvas& canvas, const StageRound& round);

private:
    static QString wordsFor(const Event& event, const StageRound& round);
    static void paintProgress(Canvas& canvas, const StageRound& round);
    static void paintClock(Canvas& canvas, const StageRound& round);

    Effects effects_;
};

} // namespace petka::bubbles
