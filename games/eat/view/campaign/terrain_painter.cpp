#include "common/paint/effects/life.h"
#include "common/paint/sketch.h"
#include "games/eat/view/campaign/realm_art.h"
#include "games/eat/view/campaign/world_painter.h"

#include <cmath>

namespace petka::eat {
namespace {

constexpr QRectF kPieceBounds(-104, -104, 208, 208);
constexpr int kWaterBands = 30;

void paintCurrent(const Lens& lens, QPointF middle, int degrees, int variant, double seconds) {
    for (int streak = 0; streak < 2; ++streak) {
        const double along = wrapped(kCurrentUnitsPerSecond.real() * seconds + 50 * streak, -50, 100);
        lens.paint({"current", degrees},
                   middle + polar(along, degrees) + polar(50 * streak - 25 + variant, degrees + 90), 13,
                   kPieceBounds, [degrees](QPainter& painter) {
                       painter.rotate(degrees);
                       Sketch(painter).line({{-20, -60}, {50, 0}, {-20, 60}}, QColor(255, 255, 255, 105), 24);
                   });
    }
}

void paintTile(const Lens& lens, const Plan& plan, int column, int row, double seconds) {
    const Tile tile = plan.terrain.at(column, row);
    const Realm realm = plan.realm;
    const QPointF middle = toPoint(Terrain::middleOf(column, row));
    const int variant = (column * 7 + row * 5 + column * row) % 3;
    const double radius = Terrain::radiusOf(tile).real();
    switch (tile) {
    case Tile::Open:
    case Tile::Portal: break;
    case Tile::Rock:
    case Tile::Pebble:
        lens.paint({"rock", variant}, middle, radius, kPieceBounds,
                   [&](QPainter& painter) { drawRock(painter, realm, variant); });
        break;
    case Tile::Well:
        lens.paint({"well", variant}, middle, radius, kPieceBounds,
                   [&](QPainter& painter) { drawWell(painter, realm, variant); });
        break;
    case Tile::Weed:
        lens.paint({"weed", variant}, middle + QPointF(3 * std::sin(1.3 * seconds + column), 0), 68,
                   kPieceBounds, [&](QPainter& painter) { drawWeed(painter, realm, variant); });
        break;
    case Tile::Mud:
        lens.paint("mud", middle, 70, kPieceBounds, [&](QPainter& painter) { drawMud(painter, realm); });
        break;
    default:
        paintCurrent(lens, middle, 90 * (static_cast<int>(tile) - static_cast<int>(Tile::Right)),
                     tile == Tile::Right || tile == Tile::Left ? 6 * (row % 2) : 6 * (column % 2), seconds);
    }
}

void paintPortals(const Lens& lens, const Terrain& terrain, double seconds) {
    const int frame = static_cast<int>(14 * seconds) % kPortalFrames;
    for (int portal = 0; portal < std::ssize(terrain.portals()); ++portal) {
        const int pair = pairOf(terrain, portal);
        lens.paint({"portal", pair, frame}, toPoint(terrain.portals()[portal]), 1.25 * kPortalUnits.real(),
                   kPieceBounds, [=](QPainter& painter) { drawPortal(painter, pair, frame); });
    }
}

void paintShore(const Lens& lens, const Plan& plan) {
    const QRectF all = lens.canvas().viewport().visible().adjusted(-2, -2, 2, 2);
    const QRectF world({},
                       toPoint({plan.terrain.bounds().right, plan.terrain.bounds().bottom}) / lens.zoom());
    for (const auto& [width, colour] :
         {std::pair{0.0, shoreColour(plan.realm).lighter(210)}, {4.0, shoreColour(plan.realm)}}) {
        const QRectF inside = world.adjusted(-width, -width, width, width);
        if (inside.left() > all.left())
            lens.canvas().fill({all.topLeft(), QPointF(inside.left(), all.bottom())}, colour);
        if (inside.top() > all.top())
            lens.canvas().fill({all.topLeft(), QPointF(all.right(), inside.top())}, colour);
        if (inside.right() < all.right())
            lens.canvas().fill({QPointF(inside.right(), all.top()), all.bottomRight()}, colour);
        if (inside.bottom() < all.bottom())
            lens.canvas().fill({QPointF(all.left(), inside.bottom()), all.bottomRight()}, colour);
    }
}

} // namespace

// The water is painted in flat bands, far cheaper than a gradient. They overlap so that no seam shows.
void paintBackdrop(Canvas& canvas, const StageRound& round) {
    const Realm realm = round.plan().realm;
    const View& view = round.view();
    const QRectF all = toRect(kScreen).adjusted(-2, -2, 2, 2);
    const double band = all.height() / kWaterBands;
    for (int index = 0; index < kWaterBands; ++index) {
        const double top = all.top() + index * band;
        const double depth =
            (view.centre.y.real() + top * view.zoom.real()) / round.plan().terrain.bounds().bottom.real();
        canvas.fill({all.left(), top, all.width(), band + 1}, waterColour(realm, depth));
    }
    for (const Scenery& thing : scenery()) {
        const double reach = kLayerReaches[thing.layer];
        const QPointF slid =
            thing.at - toPoint(view.centre) * (canvas.reducedMotion() ? 0 : kLayerSpeeds[thing.layer]);
        canvas.sprite({"scenery", thing.layer, thing.variant},
                      {wrapped(slid.x(), all.left() - reach, kBackdropRepeat.width()),
                       wrapped(slid.y(), all.top() - reach, kBackdropRepeat.height())},
                      reach, [&](QPainter& painter) { drawScenery(painter, realm, thing); });
    }
}

void paintSwirl(const Lens& lens, QPointF centre, double inner, double outer, double seconds,
                const QColor& colour) {
    constexpr int kSpecks = 30;
    if (!lens.visible().intersects(squareAround(centre, outer)))
        return;
    for (int speck = 0; speck < kSpecks; ++speck) {
        const double gone = wrapped(seconds / 2.5 + 0.382 * speck, 0, 1);
        for (int trail = 0; trail < 2; ++trail) {
            const double at = gone - 0.018 * trail;
            lens.dot(centre + polar(std::lerp(outer, inner, at), 12 * speck + 70 * at), 2.2 - 0.7 * trail,
                     colour, std::min(0.75, 4 * gone));
        }
    }
}

void paintTerrain(const Lens& lens, const StageRound& round) {
    const Plan& plan = round.plan();
    const double seconds = lens.canvas().reducedMotion() ? 0 : secondsIn(round.status().steps);
    const QRectF seen = lens.visible().adjusted(-30, -30, 30, 30);
    const QRect cells =
        QRectF(seen.topLeft() / kChainCellUnits, seen.size() / kChainCellUnits).toAlignedRect() &
        QRect(0, 0, plan.terrain.columns(), plan.terrain.rows());
    for (const Vec well : plan.terrain.wells())
        paintSwirl(lens, toPoint(well), kRockUnits.real(), kWellReachUnits.real(), seconds, QColor(0xBFD4FF));
    for (const bool solid : {false, true})
        for (int row = cells.top(); row <= cells.bottom(); ++row)
            for (int column = cells.left(); column <= cells.right(); ++column)
                if ((Terrain::radiusOf(plan.terrain.at(column, row)) > 0) == solid)
                    paintTile(lens, plan, column, row, seconds);
    paintPortals(lens, plan.terrain, seconds);
    paintShore(lens, plan);
    if (plan.exit)
        lens.paint("exit", toPoint(*plan.exit), 1.3 * StageRound::kExitUnits.real(), kPieceBounds, drawExit);
    for (const Ink& ink : round.habitat().inks())
        lens.paint("ink", toPoint(ink.centre), ink.radius.real(), kPieceBounds, drawInk,
                   std::min(1.0, 2.0 * ink.ticksLeft / kTicksPerSecond));
}

} // namespace petka::eat
