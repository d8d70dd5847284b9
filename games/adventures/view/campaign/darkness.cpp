#include "games/adventures/view/campaign/darkness.h"

#include "common/paint/drawing.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// A light fades into the night in this many rings, each of this width.
constexpr int kRings = 4;
constexpr double kRingUnits = 11;

/// Replaces the pixels, and does not blend with them. A clear ring clears all within it too.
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
            std::fill(at(-farEdge), at(farEdge), 0); // a constant makes this a memset
        } else {
            std::fill(at(-farEdge), at(-nearEdge), colour);
            std::fill(at(nearEdge), at(farEdge), colour);
        }
    }
}

} // namespace

bool Darkness::isLit(QPointF point) const {
    return lights_.empty() || std::ranges::any_of(lights_, [&](const Light& light) {
               return QLineF(point, light.centre).length() < light.radius;
           });
}

Darkness::Shade Darkness::shadeOf(const QRectF& area) const {
    Shade shade = lights_.empty() ? Shade::Lit : Shade::Dark;
    for (const Light& light : lights_) {
        const double across = std::abs(light.centre.x() - area.center().x());
        const double down = std::abs(light.centre.y() - area.center().y());
        if (std::hypot(across + area.width() / 2, down + area.height() / 2) <=
            light.radius - (kRings - 1) * kRingUnits)
            return Shade::Lit;
        if (std::hypot(std::max(0.0, across - area.width() / 2), std::max(0.0, down - area.height() / 2)) <
            light.radius)
            shade = Shade::Partly;
    }
    return shade;
}

// The rows are filled by hand. Painting through a clip or with a gradient costs several times as much.
void Darkness::veil(Canvas& canvas, const QRectF& area) const {
    const double scale = canvas.viewport().scale();
    QImage night((area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    night.fill(kNight);
    // The darkest ring of every light comes first, so that where two lights meet the brighter wins.
    for (int ring = 0; ring < kRings; ++ring) {
        const QRgb colour =
            qPremultiply(withAlpha(kNight, kNight.alphaF() * (kRings - 1.0 - ring) / kRings).rgba());
        for (const Light& light : lights_) {
            const double outer = light.radius - ring * kRingUnits;
            if (squareAround(light.centre, outer).intersects(area))
                fillRingIn(night, (light.centre - area.topLeft()) * scale, (outer - kRingUnits) * scale,
                           outer * scale, colour);
        }
    }
    canvas.pixels(area.topLeft(), night);
}

} // namespace petka::adventures
