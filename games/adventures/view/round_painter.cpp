#include "games/adventures/view/round_painter.h"

#include "common/paint/drawing.h"
#include "games/adventures/view/actors.h"
#include "games/adventures/view/maps.h"
#include "games/adventures/view/upgrades.h"

#include <QtMath>

#include <ranges>

namespace petka::adventures {
namespace {

constexpr int kStepsPerFrame = 20;
constexpr int kAngles = 24;
constexpr QColor kDark(0x1C, 0x16, 0x22);
constexpr QColor kHealthy(0x4C, 0xE0, 0x7A);
constexpr QColor kWound(0xFF, 0x3B, 0x4E);

int frameAt(int steps) {
    return steps / kStepsPerFrame % kFrames;
}

int angleOf(Vec heading) {
    return qRound(QLineF(toPoint(heading), {}).angle() / -360 * kAngles + 1.5 * kAngles) % kAngles;
}

void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height) {
    canvas.sprite({"shadow", radius.whole()}, toPoint(centre) + QPointF(height / 2, height),
                  squareAround({}, radius.real()),
                  [&](QPainter& painter) { fillCircle(painter, {}, radius.real(), QColor(10, 10, 25, 55)); });
}

void paintHealth(Canvas& canvas, const Enemy& enemy) {
    if (enemy.health == enemy.breed.health || !enemy.alive())
        return;
    const double radius = enemy.breed.radiusUnits.real();
    const QRectF bar(toPoint(enemy.centre) - QPointF(radius, radius + 18), QSizeF(2 * radius, 7));
    canvas.fill(bar.adjusted(-2, -2, 2, 2), kDark);
    canvas.fill({bar.topLeft(), QSizeF(bar.width() * enemy.health / enemy.breed.health, bar.height())},
                kWound);
}

Mood moodOf(const Boss& boss) {
    if (!boss.alive())
        return Mood::Beaten;
    if (boss.signalling())
        return Mood::Signalling;
    return boss.angry() ? Mood::Angry : Mood::Smug;
}

void paintEnemies(Canvas& canvas, const Cast& cast) {
    for (const Enemy* enemy : cast.enemies())
        paintShadow(canvas, enemy->centre, enemy->breed.radiusUnits, 20);
    for (const Book& book : cast.books)
        canvas.sprite({"book", frameAt(book.age)}, toPoint(book.centre), squareAround({}, 42),
                      [&](QPainter& painter) { drawBook(painter, frameAt(book.age)); });
    for (const Paper& paper : cast.papers) {
        const bool poised = paper.gait() == Paper::Gait::Poise;
        canvas.sprite({"paper", frameAt(paper.age), static_cast<int>(poised)}, toPoint(paper.centre),
                      squareAround({}, 43),
                      [&](QPainter& painter) { drawPaper(painter, frameAt(paper.age), poised); });
    }
    for (const Folder& folder : cast.folders)
        canvas.sprite({"folder", frameAt(folder.age / 2)}, toPoint(folder.centre), squareAround({}, 52),
                      [&](QPainter& painter) { drawFolder(painter, frameAt(folder.age / 2)); });
    for (const Pen& pen : cast.pens)
        canvas.sprite({"pen", angleOf(pen.aim), static_cast<int>(pen.signalling())}, toPoint(pen.centre),
                      squareAround({}, 50), [&](QPainter& painter) {
                          painter.rotate(360.0 * angleOf(pen.aim) / kAngles);
                          drawPen(painter, pen.signalling());
                      });
    // Draw the boss last, so that minions cannot hide its warning.
    if (cast.boss) {
        const int frame = frameAt(cast.boss->age / 2);
        const Mood mood = moodOf(*cast.boss);
        canvas.sprite({"boss", frame, static_cast<int>(mood)}, toPoint(cast.boss->centre),
                      squareAround({}, mood == Mood::Signalling ? 98 : 66),
                      [&](QPainter& painter) { drawBoss(painter, frame, mood); });
    }
    // The boss has its bar in the strip above.
    const std::vector<const Enemy*> enemies = cast.enemies();
    for (const Enemy* enemy : enemies | std::views::take(cast.minions()))
        paintHealth(canvas, *enemy);
}

void paintPlayer(Canvas& canvas, const Player& player) {
    const int angle = angleOf(player.facing);
    const int frame = frameAt(player.stepsWalked);
    paintShadow(canvas, player.centre, kPlayer.radiusUnits, 7);
    const auto draw = [&](QPainter& painter) {
        painter.rotate(360.0 * angle / kAngles);
        drawStudent(painter, frame);
    };
    canvas.sprite({"student", angle, frame}, toPoint(player.centre), squareAround({}, 55), draw,
                  player.graceSteps > 0 ? 0.6 : 1);
    if (player.gear.count(Upgrade::Shield) > 0)
        canvas.sprite("shield", toPoint(player.centre), squareAround({}, 52), [](QPainter& painter) {
            painter.setPen(QPen(QColor(0x37C8FF), 4, Qt::DashLine));
            painter.setBrush(QColor(55, 200, 255, 35));
            painter.drawEllipse(QPointF(), 48, 48);
        });
}

void paintWayOut(Canvas& canvas, const Round& round) {
    const QRectF exit = toRect(round.level().exit);
    const double pulse = std::sin(secondsIn(round.levelSteps()) * 5);
    const QRectF threshold(round.level().floor.left.real(), exit.top(), 70, exit.height());
    QLinearGradient light(threshold.topLeft(), threshold.topRight());
    light.setStops({{0, withAlpha(kHealthy, 0.75 + 0.2 * pulse)}, {1, withAlpha(kHealthy, 0)}});
    canvas.painter().fillRect(threshold, light);

    const QPointF player = toPoint(round.player().centre);
    const Placed placed(canvas.painter(), player, 1, -QLineF(player, threshold.center()).angle());
    canvas.painter().setPen(roundPen(kDark, 3));
    canvas.painter().setBrush(kHealthy);
    canvas.painter().drawPolygon(QPolygonF{{0, -20}, {34, 0}, {0, 20}, {9, 0}}.translated(76 + 6 * pulse, 0));
}

void paintBarrier(Canvas& canvas, const Level& level) {
    const QRectF bar(-7, 0, 14, toRect(level.exit).height());
    canvas.sprite({"barrier", qRound(bar.height())}, toPoint({level.floor.left - 8, level.exit.top}),
                  bar.adjusted(-2, -2, 2, 2), [&](QPainter& painter) {
                      fillRounded(painter, bar.adjusted(-2, -2, 2, 2), 4, kDark);
                      for (int band = 0; band * 20 < bar.height(); ++band)
                          painter.fillRect(QRectF(-7, band * 20, 14, 20),
                                           band % 2 == 0 ? kWound : QColor(Qt::white));
                  });
}

void paintHitBoxes(QPainter& painter, const Round& round) {
    painter.setPen(QPen(Qt::red, 2.5));
    painter.setBrush(Qt::NoBrush);
    const auto circle = [&](Vec centre, Fixed radius) {
        painter.drawEllipse(toPoint(centre), radius.real(), radius.real());
    };
    circle(round.player().centre, kPlayer.radiusUnits);
    for (const Enemy* enemy : round.cast().enemies())
        circle(enemy->centre, enemy->breed.radiusUnits);
    for (const Bullet& bullet : round.cast().bullets)
        circle(bullet.centre, kBullet.radiusUnits);
    for (const Bullet& shot : round.cast().enemyShots)
        circle(shot.centre, kEnemyShot.radiusUnits);
    for (const Coffee& coffee : round.cast().coffees)
        circle(coffee.centre, kCoffeeRadiusUnits);
    for (const Gift& gift : round.cast().gifts)
        circle(gift.centre, kUpgradeRadiusUnits);
    painter.drawRect(toRect(round.level().exit));
}

} // namespace

void RoundPainter::show(const Event& event, const Round& round) {
    const QPointF at = toPoint(event.at);
    const QPointF player = toPoint(round.player().centre);
    switch (event.kind) {
    case Event::Kind::Struck:
        effects_.ring(at, 8, 28, QColor(0x37C8FF));
        effects_.burst(at, Qt::white, {.count = 5, .speed = 260, .size = 4, .seconds = 0.3});
        break;
    case Event::Kind::Killed:
        effects_.burst(at, QColor(0xFFF8E4), {.count = 16, .speed = 330, .size = 7});
        if (event.amount > 0)
            effects_.floatText(at, QString("+%1").arg(event.amount), 30, QColor(0xFFD93B), kDark);
        break;
    case Event::Kind::Hurt:
        effects_.burst(at, kWound, {.count = 18, .speed = 380, .size = 6});
        effects_.ring(player, 30, 80, kWound);
        effects_.floatText(player, QString("−%1%").arg(event.amount), 30, kWound, Qt::white);
        break;
    case Event::Kind::Drank:
        effects_.floatText(at, QString("+%1%").arg(event.amount), 30, kHealthy, kDark);
        break;
    case Event::Kind::Parried: effects_.ring(player, 48, 110, QColor(0x37C8FF)); break;
    case Event::Kind::Upgraded:
        effects_.burst(at, QColor(0xFFD93B), {.count = 24, .speed = 420, .size = 7});
        break;
    case Event::Kind::Volley: effects_.ring(at, 60, 150, kWound); break;
    case Event::Kind::Entered: effects_.clear(); break;
    case Event::Kind::Won: effects_.confetti(toRect(round.view())); break;
    case Event::Kind::Lost:
        effects_.burst(at, QColor(0xF26B38), {.count = 40, .speed = 460, .size = 8, .seconds = 0.8});
        break;
    case Event::Kind::Fired:
    case Event::Kind::Signalled:
    case Event::Kind::PenFired:
    case Event::Kind::WaveCleared:
    case Event::Kind::ExitOpened: break;
    }
}

void RoundPainter::paint(Canvas& canvas, const Round& round, bool hitBoxes) const {
    const int level = round.checkpoint().level;
    const QRectF map(0, 0, kViewUnits.x.real(), round.level().heightUnits.real());
    canvas.backdrop({"map", level}, {}, map, [&](QPainter& painter) { drawMap(painter, level, map); });
    if (round.exitOpen())
        paintWayOut(canvas, round);
    else if (level != kExamLevel)
        paintBarrier(canvas, round.level());
    for (const Coffee& coffee : round.cast().coffees)
        canvas.sprite("coffee",
                      toPoint(coffee.centre) + QPointF(0, 4 * std::sin(5 * secondsIn(coffee.stepsLeft))),
                      squareAround({}, 32), drawCoffee, std::min(1.0, secondsIn(coffee.stepsLeft) / 2));
    for (const Gift& gift : round.cast().gifts)
        canvas.sprite({"gift", static_cast<int>(gift.upgrade)}, toPoint(gift.centre), kGiftBounds,
                      [&](QPainter& painter) { drawGift(painter, gift.upgrade); });
    for (const Bullet& bullet : round.cast().bullets)
        canvas.sprite("bullet", toPoint(bullet.centre), squareAround({}, 16), drawBullet);
    if (round.status().outcome != Outcome::Lost)
        paintPlayer(canvas, round.player());
    paintEnemies(canvas, round.cast());
    for (const Bullet& shot : round.cast().enemyShots)
        canvas.sprite("mark", toPoint(shot.centre), squareAround({}, 16), drawEnemyShot);
    effects_.paint(canvas);
    if (hitBoxes)
        paintHitBoxes(canvas.painter(), round);
}

} // namespace petka::adventures
