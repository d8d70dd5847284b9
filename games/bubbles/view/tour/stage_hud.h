#pragma once

#include "common/game/info/mode_info.h"
#include "common/paint/effects.h"
#include "games/bubbles/model/tour/stage_round.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// A stage's name and goal, in its first seconds. Paint it behind the action.
void paintGoal(Canvas& canvas, const ModeInfo& stage, const Status& status);

/// What is shown over a stage: the figures, a few words on what has just happened, and the sparks.
class StageHud {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    void show(const Event& event, const StageRound& round);
    void advance(double seconds) { effects_.advance(seconds); }
    void paint(Canvas& canvas, const StageRound& round) const;

private:
    static QString wordsFor(const Event& event, const StageRound& round);
    static void paintProgress(Canvas& canvas, const StageRound& round);
    static void paintClock(Canvas& canvas, const StageRound& round);

    Effects effects_;
};

} // namespace petka::bubbles
