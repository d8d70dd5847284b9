#include "games/adventures/view/fight_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "games/adventures/view/art/actors.h"
#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

constexpr int kStepsPerFrame = 20;

int frameAt(int steps, int stepsPerFrame = kStepsPerFrame) {
    return stepsPerFrame == 0 ? 0 : steps / stepsPerFrame % kFrames;
}

/// Paints the shrinking ring that announces an enemy. The ring is green for an enemy that is to be caught.
void paintArrival(Canvas& canvas, const Enemy& enemy) {
    const int radius = enemy.breed.radiusUnits.whole() + 8 + 4 * std::min(8, enemy.arrivalSteps / 22);
    const bool friendly = enemy.kind->touch == Kind::Touch::Caught;
    canvas.sprite({"arrival", radius, friendly}, toPoint(enemy.centre), radius + 4, [&](QPainter& painter) {
        painter.setPen(QPen(friendly ? kHealthy : kWound, 5, Qt::DotLine, Qt::RoundCap));
        painter.drawEllipse(QPointF(), radius, radius);
    });
}

void paintBubble(Canvas& canvas, Vec centre, int radius) {
    canvas.sprite({"bubble", radius}, toPoint(centre), radius + 4, [&](QPainter& painter) {
        painter.setPen(QPen(kInkBlue, 4, Qt::DashLine));
        drawOval(painter, {}, radius, radius, withAlpha(kInkBlue, 0.16));
    });
}

/// Paints white behind a player who touches a boss or was just hurt, since a hurt player is translucent.
void paintBacking(Canvas& canvas, const Player& player, const Fight& fight) {
    const bool onBoss = std::ranges::any_of(fight.enemies, [&](const Enemy& enemy) {
        return enemy.isBoss() && enemy.present() && player.touches(enemy.centre, enemy.breed.radiusUnits);
    });
    if (onBoss)
        canvas.sprite("backing", toPoint(player.centre), 48,
                      [](QPainter& painter) { Sketch(painter).disc({}, 45, Qt::white); });
    else if (player.graceSteps > 0)
        paintGlow(canvas, toPoint(player.centre), 70, Qt::white);
}

void paintPlayer(Canvas& canvas, const Player& player, int seat) {
    const Outfit& outfit = kOutfits[seat];
    const QPointF at = toPoint(player.centre);
    const QRectF bounds = squareAround({}, 57);
    if (!player.standing()) {
        canvas.sprite({"fallen", seat}, at, bounds, [&](QPainter& painter) { drawFallen(painter, outfit); });
        return;
    }
    const int angle = angleOf(player.dodging() ? player.velocity : player.facing);
    const int frame = player.dodging() ? frameAt(kDodgeSteps - std::min(kDodgeSteps, player.dodgeSteps), 12)
                                       : frameAt(player.stepsWalked);
    paintShadow(canvas, player.centre, kPlayer.radiusUnits, 7);
    canvas.sprite(
        {player.dodging() ? "roll" : "student", angle, frame, 2 * static_cast<int>(player.weapon) + seat}, at,
        bounds,
        [&](QPainter& painter) {
            rotateBy(painter, angle);
            if (player.dodging())
                drawRoll(painter, frame, outfit);
            else
                drawStudent(painter, frame, outfit, player.weapon);
        },
        player.graceSteps > 0 ? 0.8 : 1);
    if (player.gear.count(Upgrade::Shield) > 0)
        paintBubble(canvas, player.centre, 48);
}

void paintShot(Canvas& canvas, const Bullet& shot, int scale = 1) {
    using enum Bullet::Type;
    // A laser's streak is long, and so needs finer steps of rotation.
    const int steps = shot.type == Laser ? 5 * kAngles : kAngles;
    int angle = 0;
    if (shot.type == Ruler && !canvas.reducedMotion())
        angle = shot.age / 3 % kAngles;
    else if (shot.type == Staple || shot.type == Laser || shot.type == Fork)
        angle = qRound(-QLineF({}, toPoint(shot.velocity)).angle() * steps / 360);
    const QRectF reach =
        shot.type == Laser ? QRectF({}, polar(-100, 360.0 * angle / steps)).normalized() : QRectF();
    const double half = shot.radius().real() + 8;
    canvas.sprite(
        {"shot", shot.type, angle, scale}, toPoint(shot.centre),
        QTransform::fromScale(scale, scale).mapRect(reach.adjusted(-half, -half, half, half)),
        [&](QPainter& painter) {
            painter.scale(scale, scale);
            painter.rotate(360.0 * angle / steps);
            drawShot(painter, shot.type);
        },
        shot.age < 0 ? 0.5 : 1);
}

} // namespace

int angleOf(Vec heading) {
    return qRound(QLineF(toPoint(heading), {}).angle() / -360 * kAngles + 1.5 * kAngles) % kAngles;
}

void rotateBy(QPainter& painter, int angle) {
    painter.rotate(360.0 * angle / kAngles);
}

void paintEnemy(Canvas& canvas, const Enemy& enemy) {
    const Art& art = artOf(*enemy.kind);
    const bool performs = enemy.isBoss() && enemy.pose != Pose::Moving;
    const int frame = canvas.reducedMotion() ? 0 : frameAt(enemy.age, art.stepsPerFrame);
    const ArtState now{frame, enemy.pose, enemy.isBoss() ? enemy.rank : 0, performs ? enemy.count % 4 : 0};
    const int angle = art.turns ? angleOf(enemy.aim) : 0;
    const QPointF at = toPoint(enemy.centre) - QPointF(0, art.height == nullptr ? 0 : art.height(enemy));
    canvas.sprite(
        {spriteNameOf(*enemy.kind), now.frame + kFrames * static_cast<int>(now.pose), angle,
         4 * now.rank + now.pattern},
        at, art.half,
        [&](QPainter& painter) {
            rotateBy(painter, angle);
            art.draw(Sketch(painter), now);
        },
        enemy.arrivalSteps > 0 ? 0.4 : 1);
    if (enemy.shielded && enemy.isBoss())
        paintBubble(canvas, enemy.centre, enemy.breed.radiusUnits.whole() + 24);
}

void paintShadow(Canvas& canvas, Vec centre, Fixed radius, double height) {
    paintSoftShadow(canvas, toPoint(centre) + QPointF(height / 2, height), 1.25 * radius.real(),
                    1.25 * radius.real());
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
    const Posed posed(canvas, toPoint(enemy.centre),
                      found == actors_.end() ? Posture() : found->second.jolt.posture());
    paintEnemy(canvas, enemy);
}

void FightPainter::paintEnemies(Canvas& canvas, const Fight& fight, const Light& light) const {
    const auto shows = [&](const Enemy& enemy) {
        return !light || light(toPoint(enemy.centre)) || enemy.pose == Pose::Warning;
    };
    for (const Enemy& enemy : fight.enemies) {
        if (enemy.arrivalSteps > 0)
            paintArrival(canvas, enemy);
        else if (!enemy.kind->lurks && shows(enemy))
            paintShadow(canvas, enemy.centre, enemy.breed.radiusUnits,
                        enemy.kind->touch == Kind::Touch::Spent ? 20 : 9);
    }
    // Draw bosses last, so that minions cannot hide their warnings.
    for (const bool bosses : {false, true}) {
        for (const Enemy& enemy : fight.enemies) {
            if (enemy.isBoss() == bosses && shows(enemy))
                paintActor(canvas, enemy);
            else if (enemy.isBoss() == bosses && enemy.arrivalSteps == 0)
                canvas.sprite("eyes", toPoint(enemy.centre), 30,
                              [](QPainter& painter) { Sketch(painter).glare({}, 12, kGold); });
        }
    }
    // A single boss needs no health bar here, since the top of the screen shows one.
    const bool severalBosses = std::ranges::count_if(fight.enemies, &Enemy::isBoss) > 1;
    for (const Enemy& enemy : fight.enemies)
        if (enemy.health < enemy.breed.health && enemy.present() && (severalBosses || !enemy.isBoss()))
            paintHealthBar(canvas, enemy.centre, enemy.breed.radiusUnits,
                           static_cast<double>(enemy.health) / enemy.breed.health, kWound);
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
    for (const Bullet& bullet : fight.bullets)
        paintShot(canvas, bullet, fight.abilities.shotScale);
    for (const Player& player : fight.players)
        if (!player.standing() && fight.anyoneStands())
            paintProgressRing(canvas, toPoint(player.centre), kReviveReachUnits.whole(),
                              static_cast<double>(player.stepsHelped) / kReviveSteps);
    paintEnemies(canvas, fight, light);
    if (dyingBoss_)
        dyingBoss_->act->paint(canvas, [&] { paintEnemy(canvas, dyingBoss_->enemy); });
    effects_.paint(canvas);
    // Players and the enemies' shots come last, so that neither a boss nor an effect hides them.
    for (const Player& player : fight.players)
        paintBacking(canvas, player, fight);
    for (int seat = static_cast<int>(fight.players.size()) - 1; seat >= 0; --seat) {
        const Posed posed(canvas, toPoint(fight.players[seat].centre), players_[seat].posture());
        paintPlayer(canvas, fight.players[seat], seat);
    }
    for (const Bullet& shot : fight.enemyShots)
        paintShot(canvas, shot);
}

} // namespace petka::adventures
