#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace petka::adventures {

inline constexpr QColor kNight(10, 12, 32);

/// The night in a dark stage, with the round lights that hold it off. With no lights there is no night.
class Darkness {
public:
    struct Light {
        QPointF centre;
        double radius;
        bool steady; ///< it neither moves nor grows, so what it lights can be cached
    };

    void add(const Light& light) { lights_.push_back(light); }
    bool isLit(QPointF point) const;
    bool isWhollyLit(const QRectF& area) const;
    /// A number that changes when the steady light on an area does, and is 0 if there is none. Nothing while
    /// another light is on it.
    std::optional<int> steadyLightOn(const QRectF& area) const;
    /// The night over an area, at `scale` pixels to a unit.
    QImage veil(const QRectF& area, double scale) const;

private:
    std::vector<Light> lights_;
};

} // namespace petka::adventures
