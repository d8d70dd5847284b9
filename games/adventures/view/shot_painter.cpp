#include "games/adventures/view/shot_painter.h"

#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {
namespace {

/// A shot is drawn in sizes that are this many percent apart.
constexpr int kSizeStepPercent = 25;
constexpr double kTrimUnits = 36;
constexpr double kUncrowdedShots = 24;
constexpr double kPalestOpacity = 0.55;

struct ShotStyle {
    int sizePercent = 100;
    const Build* trim = nullptr; ///< Null if the shot looks as it does without upgrades.
    double opacity = 1;
};

bool isPointed(Bullet::Type type) {
    using enum Bullet::Type;
    return type == Staple || type == Laser || type == Fork || type == Band || type == Plane || type == Shard;
}

void paintShot(Canvas& canvas, const Bullet& shot, const ShotStyle& style) {
    using enum Bullet::Type;
    // A laser's streak is long, and so needs finer steps of rotation.
    const int steps = shot.type == Laser ? 5 * kAngles : kAngles;
    int angle = 0;
    if ((shot.type == Ruler || shot.type == Chalk) && !canvas.reducedMotion())
        angle = std::abs(shot.age) / 3 % kAngles;
    else if (isPointed(shot.type) || style.trim != nullptr)
        angle = qRound(-QLineF({}, toPoint(shot.velocity)).angle() * steps / 360);
    const int size = style.sizePercent / kSizeStepPercent;
    const double scale = size * kSizeStepPercent / 100.0;
    const QRectF reach =
        shot.type == Laser ? QRectF({}, polar(-100, 360.0 * angle / steps)).normalized() : QRectF();
    const double half = shot.type == Ruler || shot.liesOnFloor() || style.trim != nullptr ? kTrimUnits : 23;
    const int look = style.trim == nullptr ? 0 : shotLookOf(*style.trim);
    canvas.sprite(
        {"shot", static_cast<int>(shot.type) + 32 * look, angle, size}, toPoint(shot.centre),
        QTransform::fromScale(scale, scale).mapRect(reach.adjusted(-half, -half, half, half)),
        [&](QPainter& painter) {
            painter.scale(scale, scale);
            painter.rotate(360.0 * angle / steps);
            if (style.trim != nullptr)
                drawShotTrim(painter, *style.trim);
            drawShot(painter, shot.type);
        },
        style.opacity);
}

} // namespace

// A shot is drawn larger by only half as much as it hits, so that huge shots do not bury the room.
void paintPlayersShots(Canvas& canvas, const Fight& fight) {
    const double opacity =
        std::clamp(kUncrowdedShots / static_cast<double>(fight.bullets.size() + 1), kPalestOpacity, 1.0);
    const Build* trim = shotLookOf(fight.build) == 0 ? nullptr : &fight.build;
    for (const Bullet& shot : fight.bullets) {
        if (shot.liesOnFloor()) {
            paintShot(canvas, shot,
                      {.opacity = shot.type == Bullet::Type::Blot
                                      ? std::min(0.8, secondsIn(shot.lifeSteps - shot.age))
                                      : 1});
        } else if (shot.age >= 0) {
            const int grown = fight.build[Trait::Growth] > 0 ? std::min(75, shot.age / 2) : 0;
            paintShot(canvas, shot,
                      {fight.abilities.shotScale * (50 + shot.sizePercent / 2 + grown),
                       shot.type == Bullet::Type::Shard ? nullptr : trim, opacity});
        }
    }
}

void paintEnemyShots(Canvas& canvas, const Fight& fight) {
    for (const Bullet& shot : fight.enemyShots)
        paintShot(canvas, shot, {.opacity = shot.age < 0 ? 0.5 : 1});
}

} // namespace petka::adventures
