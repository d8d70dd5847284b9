#include "games/adventures/view/fight_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/shot_painter.h"

namespace petka::adventures {
namespace {

/// Paints the shrinking ring that announces an enemy. The ring is green for an enemy that is to be caught.
void paintArrival(Canvas& canvas, const Enemy& enemy) {
    const int radius = enemy.breed.radiusUnits.whole() + 8 + 4 * std::min(8, enemy.arrivalSteps / 22);
    const bool friendly = enemy.kind->touch == Kind::Touch::Caught;
    canvas.sprite({"arrival", radius, friendly}, toPoint(enemy.centre), radius + 4, [&](QPainter& painter) {
        painter.setPen(QPen(friendly ? kHealthy : kWound, 5, Qt::DotLine, Qt::RoundCap));
        painter.drawEllipse(QPointF(), radius, radius);
    });
}

/// Paints what shows on an enemy besides its own picture: a crown, frost and flames.
void paintCondition(Canvas& canvas, const Enemy& enemy) {
    const QPointF at = toPoint(enemy.centre);
    const double radius = enemy.breed.radiusUnits.real();
    if (enemy.pose == Pose::Hidden)
        return;
    if (enemy.crowned)
        canvas.sprite("crown", at - QPointF(0, radius + 40), 28, drawCrown);
    if (enemy.chillSteps > 0)
        canvas.sprite("frost", at + QPointF(0, radius), QRectF(-34, -26, 68, 36), [](QPainter& painter) {
            Sketch(painter, 0x2D7FE0, 2)
                .polygon({{-30, 6}, {-24, -14}, {-14, -2}, {-4, -22}, {6, -4}, {18, -18}, {30, 6}}, 0xD8F4FF);
        });
    if (enemy.burnSteps == 0)
        return;
    const int frame = canvas.reducedMotion() ? 0 : frameAt(enemy.age);
    canvas.sprite({"flame", frame}, at - QPointF(0, radius), 30, [frame](QPainter& painter) {
        for (const auto& [size, colour] : {std::pair{1.0, QColor(0x8B6BFF)}, {0.55, QColor(0xDFF3FF)}}) {
            const Placed tongue(painter, {0, 12}, size);
            painter.fillPath(Path({0, 0})
                                 .curve({-30, -2}, {-8, -22}, {8 * wave(frame), -40})
                                 .curve({10, -22}, {30, -2}, {0, 0}),
                             colour);
        }
    });
}

void paintHealthBars(Canvas& canvas, const Fight& fight) {
    // A single boss needs no health bar here, since the top of the screen shows one.
    const bool severalBosses = std::ranges::count_if(fight.enemies, &Enemy::isBoss) > 1;
    for (const Enemy& enemy : fight.enemies)
        if (enemy.health < enemy.breed.health && enemy.present() && (severalBosses || !enemy.isBoss()))
            paintHealthBar(canvas, enemy.centre, enemy.breed.radiusUnits,
                           static_cast<double>(enemy.health) / enemy.breed.health, kWound);
}

} // namespace

int frameAt(int steps, int stepsPerFrame) {
    return stepsPerFrame == 0 ? 0 : steps / stepsPerFrame % kFrames;
}

void paintBubble(Canvas& canvas, Vec centre, int radius) {
    canvas.sprite({"bubble", radius}, toPoint(centre), radius + 4, [&](QPainter& painter) {
        painter.setPen(QPen(kInkBlue, 4, Qt::DashLine));
        drawOval(painter, {}, radius, radius, withAlpha(kInkBlue, 0.16));
    });
}

int angleOf(Vec heading) {
    return qRound(QLineF(toPoint(heading), {}).angle() / -360 * kAngles + 1.5 * kAngles) % kAngles;
}

void rotateBy(QPainter& painter, int angle) {
    painter.rotate(360.0 * angle / kAngles);
}

int phaseOf(const Enemy& enemy) {
    const std::int64_t lost = enemy.breed.health - std::max(0, enemy.health);
    return enemy.isBoss() ? static_cast<int>(kBossPhases * lost / enemy.breed.health) : 0;
}

void paintEnemy(Canvas& canvas, const Enemy& enemy) {
    const Art& art = artOf(*enemy.kind);
    const bool performs = enemy.isBoss() && enemy.pose != Pose::Moving;
    const int frame = canvas.reducedMotion() ? 0 : frameAt(enemy.age, art.stepsPerFrame);
    const int angle = art.turns ? angleOf(enemy.aim) : 0;
    const ArtState now{frame,
                       enemy.pose,
                       enemy.isBoss() ? enemy.rank : 0,
                       performs ? enemy.count % 4 : 0,
                       phaseOf(enemy),
                       360.0 * angle / kAngles};
    const QPointF at = toPoint(enemy.centre) - QPointF(0, art.height == nullptr ? 0 : art.height(enemy));
    const double scale = enemy.crowned ? kLeaderSizePercent / 100.0 : 1;
    canvas.sprite(
        {spriteNameOf(*enemy.kind), now.frame + kFrames * static_cast<int>(now.pose),
         enemy.crowned ? -1 - angle : angle, 16 * now.phase + 4 * now.rank + now.pattern},
        at, scale * art.half,
        [&](QPainter& painter) {
            painter.scale(scale, scale);
            art.draw(Sketch(painter), now);
        },
        enemy.arrivalSteps > 0 ? 0.4 : 1);
    if (enemy.shielded && enemy.isBoss())
        paintBubble(canvas, enemy.centre, enemy.breed.radiusUnits.whole() + 24);
}

void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height) {
    paintSoftShadow(canvas, toPoint(centre) + QPointF(0, radius.real() + height), 1.25 * radius.real(),
                    0.5 * radius.real());
}

void paintHealthBar(Canvas& canvas, Vec centre, Fixed radius, double share, const QColor& colour) {
    const QRectF bar(toPoint(centre) - QPointF(radius.real(), radius.real() + 18),
                     QSizeF(2 * radius.real(), 7));
    canvas.fill(bar.adjusted(-2, -2, 2, 2), kOutline);
    canvas.fill({bar.topLeft(), QSizeF(bar.width() * share, bar.height())}, colour);
}

void paintProgressRing(Canvas& canvas, QPointF centre, int radius, double share) {
    constexpr int kBeads = 24;
    const auto offsetOf = [radius](int bead) { return polar(radius, 360.0 * bead / kBeads - 90); };
    canvas.sprite({"progress", radius}, centre, radius + 8, [&](QPainter& painter) {
        fillCircle(painter, {}, radius, withAlpha(kHealthy, 0.22));
        for (int bead = 0; bead < kBeads; ++bead)
            Sketch(painter, kOutline, 2).disc(offsetOf(bead), 4.5, Qt::white);
    });
    for (int bead = 0; bead < qRound(share * kBeads); ++bead)
        canvas.sprite("bead", centre + offsetOf(bead), 13,
                      [](QPainter& painter) { Sketch(painter).disc({}, 11, kHealthy); });
}

void paintArrow(Canvas& canvas, QPointF from, QPointF to, double seconds) {
    constexpr int kDegreesPerSprite = 5;
    const double degrees = -QLineF(from, to).angle();
    const int angle = qRound(degrees / kDegreesPerSprite);
    canvas.sprite(
        {"arrow", angle}, from + polar(90 + 6 * sway(canvas, 5 * seconds), degrees), 28,
        [&](QPainter& painter) {
            painter.rotate(angle * kDegreesPerSprite);
            Sketch(painter, kOutline, 3).polygon({{-14, -20}, {20, 0}, {-14, 20}, {-5, 0}}, kHealthy);
        });
}

void paintHitBox(Canvas& canvas, Vec centre, Fixed radius) {
    canvas.sprite({"hit box", radius.whole()}, toPoint(centre), radius.real() + 2, [&](QPainter& painter) {
        painter.setPen(QPen(Qt::red, 2.5));
        painter.drawEllipse(QPointF(), radius.real(), radius.real());
    });
}

void paintHitBoxes(Canvas& canvas, const Fight& fight) {
    for (const Player& player : fight.players)
        paintHitBox(canvas, player.centre, kPlayer.radiusUnits);
    for (const Enemy& enemy : fight.enemies)
        paintHitBox(canvas, enemy.centre, enemy.breed.radiusUnits);
    for (const std::vector<Bullet>* shots : {&fight.bullets, &fight.enemyShots})
        for (const Bullet& shot : *shots)
            paintHitBox(canvas, shot.centre, shot.radius());
    for (const Coffee& coffee : fight.coffees)
        paintHitBox(canvas, coffee.centre, kCoffeeRadiusUnits);
}

void FightPainter::paintActor(Canvas& canvas, const Enemy& enemy) const {
    const auto found = actors_.find(enemy.tag);
    if (found != actors_.end() && found->second.act) {
        found->second.act->paint(canvas, [&] { paintEnemy(canvas, enemy); });
        return;
    }
    Posture posture = found == actors_.end() ? Posture() : found->second.jolt.posture();
    // In a hail of hits enemies only flash, since many swollen sprites are slow to paint.
    if (effects_.isCrowded())
        posture.stretch = {1, 1};
    const Posed posed(canvas, toPoint(enemy.centre), posture);
    paintEnemy(canvas, enemy);
}

void FightPainter::paintEnemies(Canvas& canvas, const Fight& fight, const Light& light) const {
    const auto shows = [&](const Enemy& enemy) {
        return !light || light(toPoint(enemy.centre)) || enemy.pose == Pose::Warning;
    };
    for (const Enemy& enemy : fight.enemies) {
        const bool floats = enemy.kind->touch == Kind::Touch::Spent || enemy.isBoss();
        if (enemy.arrivalSteps > 0)
            paintArrival(canvas, enemy);
        else if (!enemy.kind->lurks && shows(enemy))
            paintShadow(canvas, enemy.centre, enemy.breed.radiusUnits, floats ? 12 : 2);
    }
    // Draw bosses last, so that minions cannot hide their warnings.
    const auto paintBodyOrEyes = [&](const Enemy& enemy) {
        if (shows(enemy))
            paintActor(canvas, enemy);
        else if (enemy.arrivalSteps == 0)
            canvas.sprite("eyes", toPoint(enemy.centre), 30,
                          [](QPainter& painter) { Sketch(painter).glare({}, 12, kGold); });
    };
    for (const bool bosses : {false, true})
        for (const Enemy& enemy : fight.enemies)
            if (enemy.isBoss() == bosses)
                paintBodyOrEyes(enemy);
    for (const Enemy& enemy : fight.enemies)
        if (shows(enemy))
            paintCondition(canvas, enemy);
    paintHealthBars(canvas, fight);
}

void FightPainter::paint(Canvas& canvas, const Fight& fight, const Light& light) const {
    effects_.paintDebris(canvas);
    for (const Enemy& enemy : fight.enemies)
        if (const auto paintBelow = artOf(*enemy.kind).paintBelow;
            paintBelow != nullptr && canvas.exposes(squareAround(toPoint(enemy.centre), 500)))
            paintBelow(canvas, enemy, fight);
    for (const Hazard& hazard : fight.hazards)
        paintHazard(canvas, hazard);
    for (const Coffee& coffee : fight.coffees)
        canvas.sprite("coffee",
                      toPoint(coffee.centre) + QPointF(0, 4 * sway(canvas, 5 * secondsIn(coffee.stepsLeft))),
                      32, drawCoffee, std::min(1.0, secondsIn(coffee.stepsLeft) / 2));
    paintPlayersShots(canvas, fight);
    for (const Player& player : fight.players)
        if (!player.standing() && fight.anyoneStands())
            paintProgressRing(canvas, toPoint(player.centre), kReviveReachUnits.whole(),
                              static_cast<double>(player.stepsHelped) / kReviveSteps);
    paintEnemies(canvas, fight, light);
    if (dyingBoss_)
        dyingBoss_->act->paint(canvas, [&] { paintEnemy(canvas, dyingBoss_->enemy); });
    effects_.paint(canvas);
    // Players and the enemies' shots come last, so that neither a boss nor an effect hides them.
    for (int seat = static_cast<int>(fight.players.size()) - 1; seat >= 0; --seat)
        heroes_[seat].paint(canvas, fight, seat);
    paintEnemyShots(canvas, fight);
}

} // namespace petka::adventures
