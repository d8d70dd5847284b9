#pragma once

#include "games/adventures/view/campaign/ground.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

/// Paints a stage's map and the fight on it. The round must outlive the painter.
class StagePainter {
public:
    explicit StagePainter(const StageRound& round) : round_(round), ground_(round) {}

    void show(const Event& event);
    /// If `mayLead`, the camera leads the aim of a student who plays alone.
    void advance(double seconds, bool mayLead);
    QPointF lead() const { return lead_; }
    /// Returns the point of the map that is in the picture's top left corner.
    QPointF corner() const { return toPoint(round_.view().corner()) + lead_; }
    /// `paintOnFloor`, unless it is null, paints more things under the fight.
    void paint(Canvas& canvas, const FightPainter& fight, bool hitBoxes,
               const std::function<void()>& paintOnFloor = {}) const;

private:
    Darkness darkness() const;
    void paintTile(Canvas& canvas, Cell cell) const;
    void paintStations(Canvas& canvas) const;
    void paintThings(Canvas& canvas) const;
    void paintWard(Canvas& canvas) const;
    void paintWind(Canvas& canvas) const;
    void paintGuide(Canvas& canvas) const;

    const StageRound& round_;
    Ground ground_;
    QPointF lead_;
    mutable Paths guide_;
};

} // namespace petka::adventures
