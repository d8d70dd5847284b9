#pragma once

#include "common/ui/effects.h"
#include "games/eat/model/scene.h"

namespace petka::eat {

/// Paints a scene, and keeps the decoration that its events leave behind.
class ScenePainter {
public:
    void show(const Event& event, const Scene& scene);
    void advance(double seconds, const Scene& scene);
    void paint(Canvas& canvas, const Scene& scene) const;

private:
    static constexpr double kWidestGridUnits = 100;

    struct Morsel {
        Ball ball;
        double age = 0;
    };

    void paintGrid(Canvas& canvas) const;
    void paintPlayer(Canvas& canvas, const Scene& scene) const;
    void paintInvitation(Canvas& canvas, const Scene& scene) const;

    Effects effects_;
    std::vector<Morsel> morsels_;
    std::optional<QPointF> lastCentre_;
    /// The grid of `endless`, which shows the view easing outward.
    QPointF gridOrigin_;
    double gridUnits_ = kWidestGridUnits;
    double zoomedOut_ = 0;
    QPointF gaze_;
    QPointF eatenBy_;
    double mouth_ = 0;
    double seconds_ = 0;
    double secondsSinceLoss_ = 0;
};

} // namespace petka::eat
