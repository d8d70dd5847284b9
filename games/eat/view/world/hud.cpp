#include "games/eat/view/world/hud.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/eat/view/art.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/giant_act.h"
#include "games/eat/view/world/realm_art.h"

namespace petka::eat {
namespace {

constexpr QRectF kHudFrame(-392, -217, 784, 434);
constexpr QSizeF kLargestMap(120, 64);

void drawSmallMap(QPainter& painter, const Plan& plan, double cell) {
    const Terrain& terrain = plan.terrain;
    painter.setPen(QPen(QColor(255, 255, 255, 110), 0.8));
    drawBox(painter, QRectF(0, 0, terrain.columns() * cell, terrain.rows() * cell).adjusted(-2, -2, 2, 2), 4,
            QColor(8, 8, 20, 170));
    for (int row = 0; row < terrain.rows(); ++row) {
        for (int column = 0; column < terrain.columns(); ++column) {
            const Tile tile = terrain.at(column, row);
            const QPointF middle = QPointF(column + 0.5, row + 0.5) * cell;
            if (const double radius = Terrain::radiusOf(tile).real(); radius > 0)
                fillCircle(painter, middle, radius * cell / kChainCellUnits, QColor(0x9AA3B8));
            else if (tile != Tile::Open && tile != Tile::Portal)
                painter.fillRect(squareAround(middle, cell / 2),
                                 tile >= Tile::Right
                                     ? QColor(90, 160, 255, 90)
                                     : withAlpha(tile == Tile::Weed ? 0x3FBF55 : 0x8A6A3A, 0.6));
        }
    }
    for (int portal = 0; portal < std::ssize(terrain.portals()); ++portal)
        fillRing(painter, toPoint(terrain.portals()[portal]) * cell / kChainCellUnits, 1.6, 3,
                 portalColour(pairOf(terrain, portal)));
}

} // namespace

Progress progressAgainst(const Creature& giant) {
    return {adviceAgainst(giant.species)(), 1 - static_cast<double>(giant.wounds) / kGiantWounds, kCoral,
            giant.species};
}

void paintHudPlate(Canvas& canvas, const QRectF& area) {
    paintPlate(canvas, area, 9, QColor(8, 8, 20, 170));
}

QRectF paintProgress(Canvas& canvas, const Progress& progress, Realm realm) {
    const QPointF corner = kHudFrame.topLeft();
    const QRectF plate(corner, QSizeF(progress.portrait ? 280 : 220, 36));
    const QRectF inside = plate.adjusted(progress.portrait ? 56 : 10, 2, -10, -13);
    paintHudPlate(canvas, plate);
    if (const std::optional<Species> species = progress.portrait)
        canvas.sprite({"quarry", *species, realm}, corner + QPointF(29, 19), 26, [&](QPainter& painter) {
            putCreature(painter, {}, 11, {*species, realm, isGiant(*species)});
        });
    paintWords(canvas, inside, progress.words, 14, Qt::white, Qt::AlignLeft);
    paintBar(canvas, {inside.left(), corner.y() + 24, inside.width(), 6}, progress.share, progress.colour);
    return plate;
}

QRectF paintLivesAndClock(Canvas& canvas, int lives, std::optional<int> seconds, bool pressed) {
    const QPointF corner = kHudFrame.topRight() + QPointF(seconds ? 0 : 56, 0);
    const QRectF plate(corner - QPointF(130, 0), QSizeF(seconds ? 130 : 74, 28));
    paintHudPlate(canvas, plate);
    if (lives > kStageLives)
        paintWords(canvas, {corner - QPointF(102, 0), QSizeF(36, 28)}, QString("× %1").arg(lives), 14,
                   Qt::white, Qt::AlignLeft);
    canvas.sprite({"lives", lives}, corner + QPointF(-114, 14), {-10, -10, 62, 20},
                  [lives](QPainter& painter) {
                      for (int life = 0; life < (lives > kStageLives ? 1 : kStageLives); ++life) {
                          const Placed placed(painter, {20.0 * life, 0});
                          if (life < lives)
                              drawPlayer(painter, 8.5, {}, 0);
                          else
                              fillRing(painter, {}, 5, 7, QColor(0x6A6F84));
                      }
                  });
    if (seconds)
        paintWords(canvas, {corner - QPointF(62, 0), QSizeF(54, 28)}, minutesAndSeconds(*seconds), 15,
                   pressed ? kCoral : Qt::white, Qt::AlignRight);
    return plate;
}

QRectF paintScore(Canvas& canvas, int score, const Swimmer& ball, bool withSize) {
    const QPointF corner = kHudFrame.bottomLeft();
    QRectF plates(corner - QPointF(0, 28), QSizeF(124, 28));
    paintHudPlate(canvas, plates);
    paintWords(canvas, {corner + QPointF(10, -28), QSizeF(106, 26)}, points(score), 14, Qt::white,
               Qt::AlignLeft);
    if (withSize) {
        paintHudPlate(canvas, plates.translated(0, -32));
        plates.adjust(0, -32, 0, 0);
        paintWords(canvas, {corner + QPointF(10, -60), QSizeF(106, 26)},
                   PHRASE("Eat", "Size: %1")().arg(ball.size.whole()), 14, Qt::white, Qt::AlignLeft);
    }
    paintMultiplier(canvas, corner + QPointF(146, -16), ball.frenzy.multiplier());
    if (ball.frenzy.multiplier() > 1)
        paintBar(canvas, {corner + QPointF(168, -18), QSizeF(50, 5)},
                 static_cast<double>(ball.frenzySteps) / ball.frenzyLength(), kAmber);
    return plates;
}

QRectF paintSmallMap(Canvas& canvas, const World& world) {
    const Terrain& terrain = world.plan().terrain;
    const double cell =
        std::min(kLargestMap.width() / terrain.columns(), kLargestMap.height() / terrain.rows());
    const QPointF size(terrain.columns() * cell, terrain.rows() * cell);
    const QPointF origin = kHudFrame.bottomRight() - size - QPointF(3, 3);
    const QRectF bounds = QRectF({}, size).adjusted(-3, -3, 3, 3);
    canvas.sprite({"small map", world.plan().realm}, origin, bounds,
                  [&](QPainter& painter) { drawSmallMap(painter, world.plan(), cell); });
    const auto pin = [&](Vec point, const QColor& colour, bool starred) {
        canvas.sprite({"pin", colour.rgb()}, origin + toPoint(point) * cell / kChainCellUnits, 6,
                      [&](QPainter& painter) {
                          Sketch(painter, kOutline, 1)
                              .shape(starPath({}, starred ? 5 : 2.8, 2.8, starred ? 5 : 8), colour);
                      });
    };
    for (const Creature& creature : world.habitat().creatures())
        if (creature.alive && isUnique(creature.species) && world.isThreat(creature))
            pin(creature.centre, kCoral, true);
    if (const std::optional<Vec> target = world.destination())
        pin(*target, kAmber, true);
    pin(world.ball().centre, Qt::white, false);
    return bounds.translated(origin);
}

} // namespace petka::eat
