#include "games/adventures/view/campaign/darkness.h"

#include "common/paint/drawing.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// A light fades into the night in this many rings, each of this width.
constexpr int kRings = 2;
constexpr double kRingUnits = 34;

bool isWithin(QPointF gap, double radius) {
    return QPointF::dotProduct(gap, gap) < radius * radius;
}

/// Overwrites a ring's pixels without blending. A transparent `colour` clears the ring's inside too.
void fillRingIn(QImage& picture, QPointF centre, double inner, double outer, QRgb colour) {
    const int width = picture.width();
    const qsizetype stride = picture.bytesPerLine() / qsizetype{sizeof(QRgb)};
    auto* const first = reinterpret_cast<QRgb*>(picture.bits());
    const int end = std::min(picture.height(), qRound(centre.y() + outer));
    for (int row = std::max(0, qRound(centre.y() - outer)); row < end; ++row) {
        const double down = row + 0.5 - centre.y();
        const double farEdge = std::sqrt(std::max(0.0, outer * outer - down * down));
        const double nearEdge = std::sqrt(std::max(0.0, inner * inner - down * down));
        const auto at = [&](double offset) {
            return first + row * stride + std::clamp(qRound(centre.x() + offset), 0, width);
        };
        if (colour == 0) {
            std::fill(at(-farEdge), at(farEdge), 0); // The constant 0 lets the compiler use memset.
        } else {
            std::fill(at(-farEdge), at(-nearEdge), colour);
            std::fill(at(nearEdge), at(farEdge), colour);
        }
    }
}

} // namespace

bool Darkness::isLit(QPointF point) const {
    return lights_.empty() || std::ranges::any_of(lights_, [&](const Light& light) {
               return isWithin(point - light.centre, light.radius);
           });
}

bool Darkness::isWhollyLit(const QRectF& area) const {
    return lights_.empty() || std::ranges::any_of(lights_, [&](const Light& light) {
               const QPointF gap = light.centre - area.center();
               const QPointF farthest(std::abs(gap.x()) + area.width() / 2,
                                      std::abs(gap.y()) + area.height() / 2);
               return isWithin(farthest, light.radius - (kRings - 1) * kRingUnits);
           });
}

std::optional<int> Darkness::steadyLightOn(const QRectF& area) const {
    int sum = 0;
    for (const Light& light : lights_) {
        const QPointF nearest(std::clamp(light.centre.x(), area.left(), area.right()),
                              std::clamp(light.centre.y(), area.top(), area.bottom()));
        if (!isWithin(nearest - light.centre, light.radius))
            continue;
        if (!light.steady)
            return {};
        sum += qRound(light.radius);
    }
    return sum;
}

// Fills the pixel rows directly, since painting with a clip or a gradient costs several times as much.
QImage Darkness::veil(const QRectF& area, double scale) const {
    QImage night((area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    night.fill(kNight);
    // The darkest ring of every light comes first, so that where two lights meet the brighter wins.
    for (int ring = 0; ring < kRings; ++ring) {
        const QRgb colour = qPremultiply(withAlpha(kNight, (kRings - 1.0 - ring) / kRings).rgba());
        for (const Light& light : lights_) {
            const double outer = light.radius - ring * kRingUnits;
            if (squareAround(light.centre, outer).intersects(area))
                fillRingIn(night, (light.centre - area.topLeft()) * scale, (outer - kRingUnits) * scale,
                           outer * scale, colour);
        }
    }
    return night;
}

} // namespace petka::adventures
