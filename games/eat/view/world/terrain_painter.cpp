#include "common/paint/effects/life.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/depths.h"
#include "games/eat/view/world/realm_art.h"
#include "games/eat/view/world/world_painter.h"

#include <cmath>

namespace petka::eat {
namespace {

constexpr QRectF kPieceBounds(-104, -104, 208, 208);
constexpr QSize kDepthsGrid(5, 4);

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
        lens.paint({"rock", realm, variant}, middle, radius, kPieceBounds,
                   [&](QPainter& painter) { drawRock(painter, realm, variant); });
        break;
    case Tile::Well:
        lens.paint({"well", realm, variant}, middle, radius, kPieceBounds,
                   [&](QPainter& painter) { drawWell(painter, realm, variant); });
        break;
    case Tile::Weed:
        lens.paint({"weed", realm, variant}, middle + QPointF(3 * std::sin(1.3 * seconds + column), 0), 68,
                   kPieceBounds, [&](QPainter& painter) { drawWeed(painter, realm, variant); });
        break;
    case Tile::Mud:
        lens.paint({"mud", realm}, middle, 70, kPieceBounds,
                   [&](QPainter& painter) { drawMud(painter, realm); });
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
    const QRectF world = toRect(plan.terrain.bounds());
    const QRectF water({}, world.size() / lens.zoom());
    for (const QRectF land :
         {QRectF(all.topLeft(), QPointF(0, all.bottom())), QRectF(all.topLeft(), QPointF(all.right(), 0)),
          QRectF(QPointF(water.right(), all.top()), all.bottomRight()),
          QRectF(QPointF(all.left(), water.bottom()), all.bottomRight())})
        if (land.isValid())
            lens.canvas().fill(land, shoreColour(plan.realm));
    const std::array corners{world.topLeft(), world.topRight(), world.bottomRight(), world.bottomLeft()};
    for (int side = 0; side < 4; ++side) {
        const int pieces = side % 2 == 0 ? plan.terrain.columns() : plan.terrain.rows();
        const QRectF bounds = QTransform().rotate(90 * side).mapRect(kShoreBounds);
        for (int piece = 0; piece < pieces; ++piece) {
            const int variant = (piece * piece + piece / 2) % 3;
            lens.paint({"shore", plan.realm, 3 * side + variant},
                       corners[side] + polar(kChainCellUnits * (piece + 0.5), 90 * side), 100, bounds,
                       [&](QPainter& painter) {
                           painter.rotate(90 * side);
                           drawShore(painter, plan.realm, variant);
                       });
        }
    }
}

} // namespace

// The tiles overlap, so that no seam shows.
void paintDepths(Canvas& canvas, Realm realm, QPointF slide, int tiles) {
    const QSizeF size(kDepthsArea.width() / kDepthsGrid.width(), kDepthsArea.height() / kDepthsGrid.height());
    for (int tile = 0; tile < std::min(tiles, kDepthsGrid.width() * kDepthsGrid.height()); ++tile) {
        const auto [row, column] = std::div(tile, kDepthsGrid.width());
        const QRectF area(kDepthsArea.topLeft() + QPointF(column * size.width(), row * size.height()),
                          size + QSizeF(1.5, 1.5));
        canvas.backdrop({"depths", realm, tile}, slide, area, [realm](QPainter& painter) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(kDepthsArea.adjusted(-4, -4, 4, 4), depthsOf(realm));
        });
    }
}

void paintBackdrop(Canvas& canvas, const World& world) {
    const Realm realm = world.plan().realm;
    const QPointF centre = canvas.reducedMotion() ? QPointF() : toPoint(world.view().centre);
    const QRectF bounds = toRect(world.plan().terrain.bounds());
    const QRectF all = toRect(kScreen).adjusted(-2, -2, 2, 2);
    const QSizeF play = kDepthsArea.size() - all.size();
    paintDepths(canvas, realm,
                {play.width() * (0.5 - centre.x() / bounds.width()),
                 play.height() * (0.5 - centre.y() / bounds.height())});
    for (const Scenery& thing : scenery()) {
        const double reach = kLayerReaches[thing.layer];
        const QPointF slid = thing.at - centre * kLayerSpeeds[thing.layer];
        if (thing.layer > 0)
            canvas.sprite({"scenery", realm, thing.layer, thing.variant},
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

void paintTerrain(const Lens& lens, const World& world) {
    const Plan& plan = world.plan();
    const double seconds = lens.canvas().reducedMotion() ? 0 : secondsIn(world.steps());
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
        lens.paint("exit", toPoint(*plan.exit), 1.3 * kExitUnits.real(), kPieceBounds, drawExit);
    for (const Ink& ink : world.habitat().inks())
        lens.paint("ink", toPoint(ink.centre), ink.radius.real(), kPieceBounds, drawInk,
                   std::min(1.0, 2.0 * ink.ticksLeft / kTicksPerSecond));
}

} // namespace petka::eat
