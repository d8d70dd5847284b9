#pragma once

#include "common/paint/effects/effects.h"
#include "games/bubbles/model/campaign/stage_round.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// A stage's heads-up display: the lives, score and clock, and the words for events.
class StageHud {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    /// Adds the floating words, if any, that tell what has happened.
    static void tell(const Event& event, const StageRound& round, Effects& effects);
    static void paintFigures(Canvas& canvas, const StageRound& round);

private:
    static QString wordsFor(const Event& event, const StageRound& round);
    static void paintProgress(Canvas& canvas, const StageRound& round);
    static void paintClock(Canvas& canvas, const StageRound& round);
};

} // namespace petka::bubbles
