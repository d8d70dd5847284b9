#include "games/adventures/view/original/round_painter.h"

#include "games/adventures/view/art/palette.h"
#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/original/maps.h"

namespace petka::adventures {
namespace {

void paintWayOut(Canvas& canvas, const Round& round) {
    const QRectF exit = toRect(round.level().exit);
    const double seconds = secondsIn(round.levelSteps());
    const QRectF threshold(round.level().floor.left.real(), exit.top(), 70, exit.height());
    QLinearGradient light(threshold.topLeft(), threshold.topRight());
    light.setStops(
        {{0, withAlpha(kHealthy, 0.75 + 0.2 * std::sin(5 * seconds))}, {1, withAlpha(kHealthy, 0)}});
    canvas.painter().fillRect(threshold, light);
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
        canvas.sprite({"gift", static_cast<int>(gift.upgrade)}, toPoint(gift.centre), kGiftBounds,
                      [&](QPainter& painter) { drawGift(painter, gift.upgrade); });
    fight.paint(canvas, round.fight());
    if (!hitBoxes)
        return;
    paintHitBoxes(canvas.painter(), round.fight());
    for (const Gift& gift : round.gifts())
        canvas.painter().drawEllipse(toPoint(gift.centre), kUpgradeRadiusUnits.real(),
                                     kUpgradeRadiusUnits.real());
    canvas.painter().drawRect(toRect(round.level().exit));
}

} // namespace petka::adventures
