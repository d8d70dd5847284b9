#pragma once

#include "common/paint/canvas.h"

namespace petka::adventures {

inline constexpr QColor kNight(6, 8, 26, 226);

/// The night in a dark stage, with the round lights that hold it off. With no lights there is no night.
class Darkness {
public:
    enum class Shade { Lit, Partly, Dark };

    void addLight(QPointF centre, double radius) { lights_.push_back({centre, radius}); }
    bool isLit(QPointF point) const;
    Shade shadeOf(const QRectF& area) const;
    /// Lays the night over an area that is partly lit.
    void veil(Canvas& canvas, const QRectF& area) const;

private:
    struct Light {
        QPointF centre;
        double radius;
    };

    std::vector<Light> lights_;
};

} // namespace petka::adventures
