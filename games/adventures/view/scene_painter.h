#pragma once

#include "common/ui/effects.h"
#include "games/adventures/model/scene.h"

namespace petka::adventures {

/// Paints the view of a scene with its corner at the origin, and keeps the decoration that its events leave.
class ScenePainter {
public:
    void show(const Event& event, const Scene& scene);
    void advance(double seconds) { effects_.advance(seconds); }
    void paint(Canvas& canvas, const Scene& scene, bool hitBoxes) const;

private:
    Effects effects_;
};

} // namespace petka::adventures
