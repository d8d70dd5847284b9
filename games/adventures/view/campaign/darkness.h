#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace petka::adventures {

inline constexpr QColor kNight(10, 12, 32);

/// The darkness that covers a dark stage, and the circles of light in it. With no lights, everything is lit.
class Darkness {
public:
    struct Light {
        QPointF centre;
        double radius;
        bool steady; ///< True if the light is not moving or growing, so what it lights can be cached.
    };

    void add(const Light& light) { lights_.push_back(light); }
    bool isLit(QPointF point) const;
    bool isWhollyLit(const QRectF& area) const;
    /// Returns a cache key for the lighting of `area`: the sum of the radii of the lights that reach it.
    /// Returns nothing if one of them is not `steady`.
    std::optional<int> steadyLightOn(const QRectF& area) const;
    /// Returns an image of the darkness over `area`, at `scale` pixels per unit.
    QImage veil(const QRectF& area, double scale) const;

private:
    std::vector<Light> lights_;
};

} // namespace petka::adventures
