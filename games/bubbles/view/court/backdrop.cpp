#include "games/bubbles/view/court/backdrop.h"

#include "common/paint/effects/light.h"
#include "common/paint/scenery.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles {
namespace {

constexpr double kTownGroundY = kTourGroundUnits.real();
constexpr double kTownWidth = kTourAir.right.real();
constexpr double kLakeY = 300;

/// Indexed by Sight.
constexpr std::array kSightDrawings{
    sights::trees,     sights::stadium,     sights::stoneBridge, sights::fountain,  sights::bazaar,
    sights::kale,      sights::clockTower,  sights::vodno,       sights::aqueduct,  sights::canyon,
    sights::blocks,    sights::boats,       sights::kaneo,       sights::theatre,   sights::oldHouses,
    sights::fortress,  sights::stiltHouses, sights::monastery,   sights::planeTree, sights::reeds,
    sights::pines,     sights::hillHouses,  sights::makedonium,  sights::skiLift,   sights::paragliders,
    sights::sweetShop, sights::firTree,     sights::church};
static_assert(kSightDrawings.size() == static_cast<std::size_t>(Sight::Church) + 1);

void drawSkopjeSky(QPainter& painter, const QRectF& sky) {
    drawSun(painter, {700, 60}, 24, 0xFFF6C8);
    for (const QPointF at : {QPointF(90, 90), {330, 150}, {560, 70}, {860, 170}, {-70, 190}})
        drawCloud(painter, at, 1.5 - at.y() / 300, QColor(255, 255, 255));
    drawHills(painter, sky, 130, 3.6, QColor(0xB4D3DC));
    drawHills(painter, sky, 62, 0.8, QColor(0xB2D6B4));
}

void drawOhridSky(QPainter& painter, const QRectF& sky) {
    drawSun(painter, {250, 236}, 34, 0xFFF0B0);
    for (const QPointF at : {QPointF(120, 110), {420, 70}, {650, 140}, {330, 190}})
        fillRounded(painter, {at.x() - 80, at.y(), 160, 9}, 4.5, QColor(255, 214, 190, 150));
    const QRectF above(sky.topLeft(), QPointF(sky.right(), kLakeY));
    drawHills(painter, above, 44, 1.2, QColor(0xB07A9E));
    drawHills(painter, above, 18, 4.4, QColor(0x916A9A));
    const QRectF lake(above.bottomLeft(), sky.bottomRight());
    painter.fillRect(lake, verticalGradient(lake, QColor(0xF5B48A), QColor(0x6F86BE)));
    for (int ripple = 0; ripple < 9; ++ripple) {
        const double half = 22 + ripple * 37 % 40;
        fillRounded(painter, {250 - half, kLakeY + 5 + 11 * ripple, 2 * half, 2.5}, 1,
                    QColor(255, 240, 176, 190));
    }
}

void drawKrusevoSky(QPainter& painter, const QRectF& sky) {
    for (const QPointF at : scatterIn(sky.adjusted(0, 0, 0, -150), 60, 7))
        fillCircle(painter, at, 0.6 + qRound(std::abs(at.x())) % 3 * 0.35, QColor(0xDCE6FA));
    drawSun(painter, {690, 66}, 20, 0xE6ECFA);
    fillCircle(painter, {684, 61}, 4, QColor(0xC9D3EC));
    fillCircle(painter, {697, 72}, 5.5, QColor(0xC9D3EC));
    drawHills(painter, sky, 140, 2.2, QColor(0x5C70AC));
    drawHills(painter, sky, 66, 5.1, QColor(0x8194C6));
}

struct TownLook {
    QRgb skyTop;
    QRgb skyBottom;
    void (*drawSky)(QPainter&, const QRectF&);
    QRgb ground;
    QRgb haze;
};

const TownLook& lookOf(Town town) {
    static constexpr std::array<TownLook, 3> kLooks{
        {{0x7CC4F2, 0xE6F6FF, drawSkopjeSky, 0xD9CDB8, 0xE6F4FF},
         {0x7F78C4, 0xFFB070, drawOhridSky, 0xC29A74, 0xF2B8A0},
         {0x24306B, 0x5468AC, drawKrusevoSky, 0xE9F0FF, 0x44559A}}};
    return kLooks[static_cast<std::size_t>(town)];
}

void drawTownGround(QPainter& painter, Town town, const QRectF& area) {
    const QRectF ground(QPointF(area.left(), kTownGroundY), area.bottomRight());
    const QColor colour(lookOf(town).ground);
    painter.fillRect(ground, verticalGradient(ground, colour, colour.darker(128)));
    for (const QPointF at :
         scatterIn(ground.adjusted(0, 6, 0, 0), qRound(ground.width() * ground.height() / 700), 4))
        fillRounded(painter, {at, QSizeF(town == Town::Krusevo ? 22 : 14, town == Town::Krusevo ? 2 : 5)}, 2,
                    withAlpha(colour.darker(150), 0.22));
    painter.fillRect(QRectF(ground.topLeft(), QSizeF(ground.width(), 2.5)), colour.darker(170));
}

void drawIceOn(QPainter& painter, const Stretch& stretch) {
    const QRectF sheet(stretch.left.real(), kTownGroundY, (stretch.right - stretch.left).real(), 26);
    Sketch(painter, 0x1B78B8, 1.6).box(sheet, 0x74C6EE, 4);
    for (int glint = 0; 44 * glint + 40 < sheet.width(); ++glint)
        for (const double x : {sheet.left() + 44 * glint + 12, sheet.left() + 44 * glint + 19})
            Sketch(painter).line({{x, sheet.bottom() - 6}, {x + 12, sheet.top() + 6}}, Qt::white, 1.8);
}

void drawRailing(QPainter& painter, double from, double to) {
    const Sketch sketch(painter, kInk, 1.2);
    const double side = to < from ? -1 : 1;
    for (const double y : {-26, -13})
        sketch.box(QRectF(QPointF(from, kTownGroundY + y), QPointF(to, kTownGroundY + y + 4)).normalized(),
                   0xB9803F, 1);
    for (int post = 0; 34 * post < std::abs(to - from); ++post)
        sketch.box(
            {from + side * 34 * post - 3, kTownGroundY - (post == 0 ? 40 : 31), 6, post == 0 ? 41.0 : 32.0},
            0xDDA45C, 2);
}

void drawEdges(QPainter& painter) {
    const Sketch sketch(painter, kInk, 1);
    const std::array<QRgb, 4> colours{0xF0A3AB, 0xFFE9A0, 0xA8DDB5, 0xFFFFFF};
    for (int pennant = 0; pennant < 40; ++pennant)
        painter.fillPath(
            polygonPath({{20.0 * pennant + 2, -2}, {20.0 * pennant + 18, -2}, {20.0 * pennant + 10, 9}}),
            QColor(colours[pennant % colours.size()]));
    sketch.line({{0, -2}, {kTownWidth, -2}}, withAlpha(kInk, 0.6), 1.2);
    for (const double x : {-7.0, kTownWidth + 1}) {
        sketch.box({x, -8, 6, kTownGroundY + 9}, Qt::white, 2);
        for (int band = 0; band < 10; ++band)
            sketch.patch({x + 0.6, 14.0 + 40 * band, 4.8, 20}, 0xE8637C);
    }
}

void drawAboveGround(QPainter& painter, Town town, const std::vector<PlacedSight>& sights,
                     const QRectF& area) {
    const TownLook& look = lookOf(town);
    const QRectF sky(area.topLeft(), QPointF(area.right(), kTownGroundY));
    painter.fillRect(area, verticalGradient({0, 0, kTownWidth, kLakeY}, look.skyTop, look.skyBottom));
    look.drawSky(painter, sky);
    for (const PlacedSight& sight : sights) {
        const Placed placed(painter, {sight.x.real(), kTownGroundY});
        kSightDrawings[static_cast<std::size_t>(sight.sight)](Sketch(painter, {}, 1));
    }
}

} // namespace

void drawTown(QPainter& painter, Town town, const std::vector<PlacedSight>& sights, const QRectF& area) {
    drawAboveGround(painter, town, sights, area);
    drawTownGround(painter, town, area);
}

void drawBackdrop(QPainter& painter, const Plan& plan, const QRectF& area) {
    drawAboveGround(painter, plan.town, plan.sights, area);
    painter.fillRect(area, withAlpha(lookOf(plan.town).haze, 0.32));
    drawTownGround(painter, plan.town, area);
    for (const Stretch& stretch : plan.ground.ice)
        drawIceOn(painter, stretch);
    if (plan.ground.path.left > kTourAir.left)
        drawRailing(painter, plan.ground.path.left.real(), area.left());
    if (plan.ground.path.right < kTourAir.right)
        drawRailing(painter, plan.ground.path.right.real(), area.right());
    drawGrade(painter, area, withAlpha(lookOf(plan.town).haze, 0.2), QColor(24, 20, 70, 105));
    drawEdges(painter);
}

} // namespace petka::bubbles
