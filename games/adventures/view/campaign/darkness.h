#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace petka::adventures {

inline constexpr QColor kNight(10, 12, 32);

/// The darkness over a dark stage, with its circles of light. With no lights, `isLit` is true everywhere.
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
    /// Returns a cache key: the summed radii of the lights that reach `area`. It is empty if any of those
    /// lights is not `steady`.
    std::optional<int> steadyLightOn(const QRectF& area) const;
    /// Returns an image of the darkness over `area`, at `scale` pixels per unit.
    QImage veil(const QRectF& area, double scale) const;

private:
    std::vector<Light> lights_;
};

} // namespace petka::adventures
