#include "games/adventures/view/campaign/darkness.h"

#include "common/paint/drawing.h"
#include "common/paint/viewport.h"

#include <QtMath>

#include <algorithm>

namespace petka::adventures {
namespace {

/// The rays of a light go through this many evenly spaced points on each side of a diamond around it, so that
/// a point's ray is found with one division.
constexpr int kRaysPerSide = 56;
/// The veil is worked out for cells of this size, and then enlarged.
constexpr double kVeilCellUnits = 5;
/// The light gets this far into what stops it, so that a shelf shows and only its shadow is dark.
constexpr float kSoakUnits = 72;
constexpr float kShadowEdgeUnits = 34;
constexpr float kLightEdgeUnits = 95;

/// Returns where the direction (x, y) crosses the diamond, from 0 to 4.
float diamondAngle(float x, float y) {
    const float share = y / (std::abs(x) + std::abs(y) + 1e-3F);
    if (x < 0)
        return 2 - share;
    return y < 0 ? 4 + share : share;
}

QPointF directionOfRay(int ray) {
    const double angle = static_cast<double>(ray) / kRaysPerSide;
    const double x = std::abs(angle - 2) - 1;
    const QPointF way(x, (1 - std::abs(x)) * (angle <= 2 ? 1 : -1));
    return way / std::hypot(way.x(), way.y());
}

/// Returns the distance to the first wall along a ray, or at least `farthest` if there is none before that.
double distanceToWall(const Terrain& walls, QPointF from, QPointF way, double farthest) {
    Cell cell = Cell::at(toVec(from));
    const auto crossing = [](int tile, double start, double slope) {
        return slope == 0 ? qInf() : ((tile + (slope > 0 ? 1 : 0)) * kTileUnits - start) / slope;
    };
    double travelled = 0;
    while (travelled < farthest && walls.at(cell) != Tile::Wall) {
        const double toColumn = crossing(cell.column, from.x(), way.x());
        const double toRow = crossing(cell.row, from.y(), way.y());
        travelled = std::min(toColumn, toRow);
        cell = cell + (toColumn < toRow ? Cell{way.x() > 0 ? 1 : -1, 0} : Cell{0, way.y() > 0 ? 1 : -1});
    }
    return travelled;
}

/// Repeats the pixels of `small`. QImage::scaled gives the same, but takes several times as long.
QImage enlarged(const QImage& small, QSize size) {
    QImage large(size, small.format());
    const auto lineOf = [&large](int row) { return reinterpret_cast<QRgb*>(large.scanLine(row)); };
    std::vector<int> lefts;
    for (int column = 0; column <= small.width(); ++column)
        lefts.push_back(column * size.width() / small.width());
    for (int row = 0; row < small.height(); ++row) {
        const int top = row * size.height() / small.height();
        const int bottom = (row + 1) * size.height() / small.height();
        const auto* source = reinterpret_cast<const QRgb*>(small.constScanLine(row));
        QRgb* first = lineOf(top);
        for (std::size_t column = 0; column + 1 < lefts.size(); ++column)
            std::fill(first + lefts[column], first + lefts[column + 1], source[column]);
        for (int copy = top + 1; copy < bottom; ++copy)
            std::copy_n(first, size.width(), lineOf(copy));
    }
    return large;
}

bool reaches(const Darkness::Light& light, const QRectF& area) {
    const QPointF nearest(std::clamp(light.centre.x(), area.left(), area.right()),
                          std::clamp(light.centre.y(), area.top(), area.bottom()));
    const QPointF gap = nearest - light.centre;
    return QPointF::dotProduct(gap, gap) < light.radius * light.radius;
}

} // namespace

void Darkness::trace(const Beam& beam) const {
    for (auto ray = static_cast<int>(beam.reaches.size()); ray <= 4 * kRaysPerSide + 1; ++ray)
        beam.reaches.push_back(
            kSoakUnits +
            static_cast<float>(distanceToWall(walls_, beam.light.centre,
                                              directionOfRay(ray % (4 * kRaysPerSide)), beam.light.radius)));
}

inline float Darkness::brightness(const Beam& beam, float x, float y) {
    x -= static_cast<float>(beam.light.centre.x());
    y -= static_cast<float>(beam.light.centre.y());
    const float gap = std::sqrt(x * x + y * y);
    const float falloff = std::min(1.0F, (static_cast<float>(beam.light.radius) - gap) / kLightEdgeUnits);
    if (falloff <= 0)
        return 0;
    const float angle = kRaysPerSide * diamondAngle(x, y);
    const auto ray = static_cast<std::size_t>(angle);
    const auto clear = [&](std::size_t index) {
        return std::clamp((beam.reaches[index] - gap) / kShadowEdgeUnits, 0.0F, 1.0F);
    };
    return falloff * (clear(ray) + (clear(ray + 1) - clear(ray)) * (angle - static_cast<float>(ray)));
}

bool Darkness::isLit(QPointF point) const {
    return isDay() || std::ranges::any_of(beams_, [&](const Beam& beam) {
               if (!reaches(beam.light, {point, point}))
                   return false;
               trace(beam);
               return brightness(beam, static_cast<float>(point.x()), static_cast<float>(point.y())) > 0.15F;
           });
}

std::optional<int> Darkness::steadyLightOn(const QRectF& area) const {
    int sum = 0;
    for (const Beam& beam : beams_) {
        if (!reaches(beam.light, area))
            continue;
        if (!beam.light.steady)
            return {};
        sum += qRound(beam.light.radius);
    }
    return sum;
}

Darkness::Veil Darkness::veil(const QRectF& area, QSize pixels) const {
    static const auto kShades = [] {
        std::array<QRgb, 256> shades{};
        for (int alpha = 0; alpha < std::ssize(shades); ++alpha)
            shades[alpha] = qPremultiply(qRgba(kNight.red(), kNight.green(), kNight.blue(), alpha));
        return shades;
    }();
    QImage night((area.size() / kVeilCellUnits).toSize(), QImage::Format_ARGB32_Premultiplied);
    night.fill(kNight);
    const auto cell = static_cast<float>(area.width() / night.width());
    const auto middleOf = [cell](double start, int index) {
        return static_cast<float>(start) + cell * (static_cast<float>(index) + 0.5F);
    };
    for (const Beam& beam : beams_) {
        if (!reaches(beam.light, area))
            continue;
        trace(beam);
        for (int row = 0; row < night.height(); ++row) {
            const std::span shades(reinterpret_cast<QRgb*>(night.scanLine(row)), night.width());
            for (int column = 0; column < std::ssize(shades); ++column) {
                if (shades[column] == 0)
                    continue;
                const float dark =
                    1 - brightness(beam, middleOf(area.left(), column), middleOf(area.top(), row));
                shades[column] = std::min(shades[column], kShades[static_cast<std::size_t>(255 * dark)]);
            }
        }
    }
    const std::span cells(reinterpret_cast<const QRgb*>(night.constBits()),
                          night.sizeInBytes() / sizeof(QRgb));
    if (std::ranges::all_of(cells, [](QRgb shade) { return shade == 0; }))
        return {};
    if (std::ranges::all_of(cells, [](QRgb shade) { return shade == kShades.back(); }))
        return {.opaque = true};
    return {enlarged(night, pixels)};
}

} // namespace petka::adventures
