#include "games/adventures/view/original/round_painter.h"

#include "common/paint/effects/life.h"
#include "games/adventures/view/art/palette.h"
#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/original/maps.h"

namespace petka::adventures {
namespace {

void paintWayOut(Canvas& canvas, const Round& round) {
    const QRectF exit = toRect(round.level().exit);
    const double seconds = secondsIn(round.levelSteps());
    const QRectF threshold(round.level().floor.left.real(), exit.top(), 70, exit.height());
    const QRectF glow({}, threshold.size());
    const auto draw = [&](QPainter& painter) {
        QLinearGradient light(glow.topLeft(), glow.topRight());
        light.setStops({{0, kHealthy}, {1, withAlpha(kHealthy, 0)}});
        painter.fillRect(glow, light);
    };
    canvas.sprite({"way out", qRound(glow.height())}, threshold.topLeft(), glow, draw,
                  0.75 + 0.2 * sway(canvas, 5 * seconds));
    paintArrow(canvas, toPoint(round.player().centre), threshold.center(), seconds);
}

void paintBarrier(Canvas& canvas, const Level& level) {
    const QRectF bar(-7, 0, 14, toRect(level.exit).height());
    canvas.sprite({"barrier", qRound(bar.height())}, toPoint({level.floor.left - 8, level.exit.top}),
                  bar.adjusted(-2, -2, 2, 2), [&](QPainter& painter) {
                      fillRounded(painter, bar.adjusted(-2, -2, 2, 2), 4, kOutline);
                      for (int band = 0; band * 20 < bar.height(); ++band)
                          painter.fillRect(QRectF(-7, band * 20, 14, 20),
                                           band % 2 == 0 ? kWound : QColor(Qt::white));
                  });
}

} // namespace

void paintRound(Canvas& canvas, const Round& round, const FightPainter& fight, bool hitBoxes) {
    const int level = round.checkpoint().level;
    const QRectF map(0, 0, kViewUnits.x.real(), round.level().heightUnits.real());
    canvas.backdrop({"map", level}, {}, map, [&](QPainter& painter) { drawMap(painter, level, map); });
    if (round.exitOpen())
        paintWayOut(canvas, round);
    else if (level != kExamLevel)
        paintBarrier(canvas, round.level());
    for (const Gift& gift : round.gifts())
        canvas.sprite({"gift", gift.upgrade}, toPoint(gift.centre), kGiftBounds,
                      [&](QPainter& painter) { drawGift(painter, gift.upgrade); });
    fight.paint(canvas, round.fight());
    if (!hitBoxes)
        return;
    paintHitBoxes(canvas, round.fight());
    for (const Gift& gift : round.gifts())
        paintHitBox(canvas, gift.centre, kUpgradeRadiusUnits);
    const QRectF exit = toRect(round.level().exit);
    canvas.draw(exit.adjusted(-2, -2, 2, 2), [exit](QPainter& painter) {
        painter.setPen(QPen(Qt::red, 2.5));
        painter.drawRect(exit);
    });
}

} // namespace petka::adventures
