#pragma once

#include "common/game/info/campaign.h"
#include "common/round/rules.h"

#include <QWidget>

namespace petka {

/// The strip above a stage that has twists or a Measure: the twists, the order, the count so far and the
/// clock.
class MeasureBar : public QWidget {
public:
    MeasureBar();

    /// Shows the bar for this stage, or hides it if the stage has no conditions.
    void setStage(const StageInfo& stage);
    /// Returns true if one of the last seconds of the try has just begun.
    bool display(const AnyRound& round);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that changes in play, so that the bar is painted only when it looks different.
    struct Reading {
        QString figure;
        int seconds = 0;
        int hiccupTwelfths = 0; ///< How near the next hiccup is.

        bool operator==(const Reading&) const = default;
    };

    void paintClock(QPainter& painter, const QRectF& area, int fullSeconds) const;

    Conditions conditions_;
    Text order_;
    Reading reading_;
};

} // namespace petka
