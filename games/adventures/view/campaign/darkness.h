#pragma once

#include "games/adventures/model/fight/terrain.h"

#include <QImage>

#include <optional>
#include <vector>

namespace petka::adventures {

inline constexpr QColor kNight(10, 12, 32);

/// The darkness over a dark stage, with its lights and the shadows that walls and furniture cast in them.
class Darkness {
public:
    struct Light {
        QPointF centre;
        double radius;
        bool steady; ///< True if the light does not move, so what it lights can be cached.
    };

    struct Veil {
        QImage picture{}; ///< Null if the area is all lit, or all dark.
        bool opaque = false;
    };

    /// `walls` has to outlive the darkness.
    explicit Darkness(const Terrain& walls) : walls_(walls) {}

    void add(const Light& light) { beams_.push_back({light}); }
    /// With no lights it is day, and everything is lit.
    bool isDay() const { return beams_.empty(); }
    bool isLit(QPointF point) const;
    /// Returns a cache key: the summed radii of the lights that reach `area`. It is empty if any of those
    /// lights is not `steady`.
    std::optional<int> steadyLightOn(const QRectF& area) const;
    /// Returns the darkness over `area`, as a picture of `pixels`.
    Veil veil(const QRectF& area, QSize pixels) const;

private:
    struct Beam {
        Light light;
        /// How far the light gets in each direction. It is worked out when first needed.
        mutable std::vector<float> reaches{};
    };

    /// Returns how brightly the beam lights a point, from 0 to 1.
    static float brightness(const Beam& beam, float x, float y);
    void trace(const Beam& beam) const;

    const Terrain& walls_;
    std::vector<Beam> beams_;
};

} // namespace petka::adventures
