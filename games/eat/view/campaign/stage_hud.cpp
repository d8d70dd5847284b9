#include "games/eat/view/campaign/stage_hud.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "common/text/text.h"
#include "games/eat/view/art.h"
#include "games/eat/view/campaign/creature_art.h"
#include "games/eat/view/campaign/realm_art.h"

#include <QtMath>

namespace petka::eat {
namespace {

struct HudWords {
    Q_DECLARE_TR_FUNCTIONS(Eat)
};

constexpr QColor kMint(0x7F, 0xFF, 0xD4);
constexpr QColor kCoral(0xFF, 0x6B, 0x6B);
constexpr QSizeF kLargestMap(120, 64);

struct Progress {
    QString words;
    double share;
    QColor colour = kMint;
};

Progress sizeProgress(const StageRound& round, Fixed wanted) {
    const Fixed size = round.ball().size;
    return {HudWords::tr("Size: %1 / %2").arg(size.whole()).arg(qCeil(wanted.real())),
            (size - kLeastSize).real() / std::max(1.0, (wanted - kLeastSize).real())};
}

Progress eatingProgress(const StageRound& round) {
    const Task& task = round.plan().task;
    if (!isUnique(task.quarry))
        return {HudWords::tr("Caught: %1 / %2").arg(round.tally().quarry).arg(task.amount),
                static_cast<double>(round.tally().quarry) / task.amount};
    Fixed smallest = 2 * kGreatestSize;
    for (const Creature& creature : round.habitat().creatures())
        if (creature.alive && creature.species == task.quarry)
            smallest = std::min(smallest, creature.size);
    if (round.status().outcome == Outcome::Won)
        return {HudWords::tr("You won!"), 1};
    return smallest > round.ball().size ? sizeProgress(round, smallest)
                                        : Progress{HudWords::tr("Now eat it!"), 1, kAmber};
}

Progress progressOf(const StageRound& round) {
    const Plan& plan = round.plan();
    switch (plan.task.kind) {
    case Task::Kind::Grow: return sizeProgress(round, plan.task.amount);
    case Task::Kind::Eat: return eatingProgress(round);
    case Task::Kind::Last: return {HudWords::tr("Hold out!"), secondsIn(round.status().steps) / plan.seconds};
    default: break;
    }
    const double nearness = round.nearness().real();
    if (round.isTooBig())
        return {HudWords::tr("Too big: dash to shrink"), 1, kCoral};
    if (const Creature* young = round.habitat().young())
        return young->mood == Mood::Resting
                   ? Progress{HudWords::tr("Go back for the little one"), nearness, kCoral}
                   : Progress{HudWords::tr("To the flag, together"), nearness};
    if (plan.largestThatFits > 2 * plan.firstSize || round.ball().size > plan.largestThatFits)
        return {HudWords::tr("To the flag"), nearness};
    Progress filled = sizeProgress(round, plan.largestThatFits);
    filled.words =
        HudWords::tr("Size: %1, at most %2").arg(round.ball().size.whole()).arg(plan.largestThatFits.whole());
    filled.colour = kAmber;
    return filled;
}

void paintPlate(Canvas& canvas, const QRectF& area) {
    petka::paintPlate(canvas, area, 9, QColor(8, 8, 20, 170));
}

/// Like the other panel painters below, returns the area that its panel covers.
QRectF paintTask(Canvas& canvas, QPointF corner, const StageRound& round) {
    const Task& task = round.plan().task;
    const Progress progress = progressOf(round);
    const bool portrayed = task.kind == Task::Kind::Eat;
    const double left = corner.x() + (portrayed ? 50 : 10);
    const QRectF plate(corner, QSizeF(portrayed ? 220 : 204, 36));
    paintPlate(canvas, plate);
    if (portrayed)
        canvas.sprite("quarry", corner + QPointF(28, 19), 24, [&](QPainter& painter) {
            putCreature(painter, {}, 11, {task.quarry, round.plan().realm});
        });
    const double width = portrayed ? 160 : 184;
    paintWords(canvas, {left, corner.y() + 2, width, 21}, progress.words, 14, Qt::white, Qt::AlignLeft);
    paintBar(canvas, {left, corner.y() + 24, width, 6}, progress.share, progress.colour);
    return plate;
}

QRectF paintLivesAndClock(Canvas& canvas, QPointF corner, const StageRound& round) {
    const int lives = round.ball().lives;
    const bool hasClock = !round.plan().conditions.measure;
    if (!hasClock)
        corner.rx() += 56;
    const QRectF plate(corner - QPointF(130, 0), QSizeF(hasClock ? 130 : 74, 28));
    paintPlate(canvas, plate);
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
    if (!hasClock)
        return plate;
    const int seconds =
        round.isTimed() ? secondsOnClock(round.stepsLeft()) : round.status().steps / kStepsPerSecond;
    const bool pressed =
        round.isTimed() && round.stepsLeft() <= kLowClockSteps && round.plan().task.kind != Task::Kind::Last;
    paintWords(canvas, {corner - QPointF(62, 0), QSizeF(54, 28)}, minutesAndSeconds(seconds), 15,
               pressed ? kCoral : Qt::white, Qt::AlignRight);
    return plate;
}

QRectF paintScore(Canvas& canvas, QPointF corner, const StageRound& round) {
    const Swimmer& ball = round.ball();
    QRectF plates(corner - QPointF(0, 28), QSizeF(124, 28));
    paintPlate(canvas, plates);
    paintWords(canvas, {corner + QPointF(10, -28), QSizeF(106, 26)}, points(round.status().score), 14,
               Qt::white, Qt::AlignLeft);
    if (const Task::Kind task = round.plan().task.kind;
        (task == Task::Kind::Last || task == Task::Kind::Guard) && !round.plan().conditions.measure) {
        paintPlate(canvas, plates.translated(0, -32));
        plates.adjust(0, -32, 0, 0);
        paintWords(canvas, {corner + QPointF(10, -60), QSizeF(106, 26)},
                   HudWords::tr("Size: %1").arg(ball.size.whole()), 14, Qt::white, Qt::AlignLeft);
    }
    paintMultiplier(canvas, corner + QPointF(146, -16), ball.frenzy.multiplier());
    if (ball.frenzy.multiplier() > 1)
        paintBar(canvas, {corner + QPointF(168, -18), QSizeF(50, 5)},
                 static_cast<double>(ball.frenzySteps) / kFrenzySteps, kAmber);
    return plates;
}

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

QRectF paintSmallMap(Canvas& canvas, QPointF corner, const StageRound& round) {
    const Terrain& terrain = round.plan().terrain;
    const double cell =
        std::min(kLargestMap.width() / terrain.columns(), kLargestMap.height() / terrain.rows());
    const QPointF size(terrain.columns() * cell, terrain.rows() * cell);
    const QPointF origin = corner - size - QPointF(3, 3);
    const QRectF bounds = QRectF({}, size).adjusted(-3, -3, 3, 3);
    canvas.sprite("small map", origin, bounds,
                  [&](QPainter& painter) { drawSmallMap(painter, round.plan(), cell); });
    const auto pin = [&](Vec point, const QColor& colour, bool starred) {
        canvas.sprite({"pin", colour.rgb()}, origin + toPoint(point) * cell / kChainCellUnits, 6,
                      [&](QPainter& painter) {
                          Sketch(painter, kOutline, 1)
                              .shape(starPath({}, starred ? 5 : 2.8, 2.8, starred ? 5 : 8), colour);
                      });
    };
    for (const Creature& creature : round.habitat().creatures())
        if (creature.alive && isUnique(creature.species) && round.isThreat(creature))
            pin(creature.centre, kCoral, true);
    if (const std::optional<Vec> target = round.destination())
        pin(*target, kAmber, true);
    pin(round.ball().centre, Qt::white, false);
    return bounds.translated(origin);
}

} // namespace

Panels paintHud(Canvas& canvas, const StageRound& round) {
    const QRectF frame = toRect(kScreen).adjusted(8, 8, -8, -8);
    const Conditions& conditions = round.plan().conditions;
    return {conditions.measure ? QRectF() : paintTask(canvas, frame.topLeft(), round),
            paintLivesAndClock(canvas, frame.topRight(), round),
            conditions.showsPoints() ? paintScore(canvas, frame.bottomLeft(), round) : QRectF(),
            paintSmallMap(canvas, frame.bottomRight(), round)};
}

} // namespace petka::eat
