#include "games/bubbles/view/court/tree_lights.h"

#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles {
namespace {

constexpr QRgb kStarlight = 0xFFE45C;
constexpr std::array<QRgb, 4> kBulbColours{kStarlight, 0xFF7A8A, 0x7DF0FF, 0xFFB04A};
/// Relative to the foot of the tree.
constexpr QPointF kTreeTop(0, -357);

/// The fraction of the tree's bulbs that are lit, from 0 to 1.
double litShareOf(const Court& court) {
    if (!court.plan().trickShot())
        return 1;
    const auto targetsIn = [](const std::vector<TourBalloon>& balloons) {
        return static_cast<double>(std::ranges::count_if(balloons, &TourBalloon::isTarget));
    };
    const TourWave& wave = court.plan().waves.front();
    const double all = targetsIn(wave.balloons) + targetsIn(wave.scattering);
    // Popping a cluster increases the number of balloons, so the fraction can fall below 0.
    return std::max(0.0, 1 - targetsIn(court.air().balloons) / all);
}

void drawHalo(QPainter& painter, double radius, const QColor& colour) {
    QRadialGradient halo({}, radius);
    halo.setStops({{0, withAlpha(colour, 0.85)}, {1, withAlpha(colour, 0)}});
    fillCircle(painter, {}, radius, halo);
}

void paintBulb(Canvas& canvas, QPointF at, QRgb colour) {
    canvas.sprite({"bulb", colour}, at, 14, [&](QPainter& painter) {
        drawHalo(painter, 14, colour);
        fillCircle(painter, {}, 4.2, QColor(colour));
        fillCircle(painter, {}, 2.2, Qt::white);
    });
}

void paintTreeStar(Canvas& canvas, QPointF at) {
    canvas.sprite("tree star", at, 44, [](QPainter& painter) {
        drawHalo(painter, 44, kStarlight);
        Sketch(painter, Qt::white, 1.5).shape(starPath({}, 19, 8.5, 5), kStarlight);
    });
}

} // namespace

void paintTreeLights(Canvas& canvas, const Court& court) {
    static const std::vector<QPointF> bulbs = sights::firTreeBulbs();
    for (const PlacedSight& sight : court.plan().sights) {
        if (sight.sight != Sight::FirTree)
            continue;
        const QPointF foot = toPoint({sight.x, kTourGroundUnits});
        const auto lit = static_cast<std::size_t>(litShareOf(court) * static_cast<double>(bulbs.size()));
        for (std::size_t bulb = 0; bulb < lit; ++bulb)
            paintBulb(canvas, foot + bulbs[bulb], kBulbColours[bulb % kBulbColours.size()]);
        if (lit == bulbs.size())
            paintTreeStar(canvas, foot + kTreeTop);
    }
}

} // namespace petka::bubbles
