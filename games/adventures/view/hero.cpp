#include "games/adventures/view/hero.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {
namespace {

constexpr double kRecoilSeconds = 0.14;
constexpr double kRecoilUnits = 11;
constexpr double kMuzzleFlashSeconds = 0.05;
/// A student looks fierce for this long after firing.
constexpr double kFierceSeconds = 0.9;

void paintThing(Canvas& canvas, const Boon& boon, QPointF at, int sizePercent) {
    canvas.sprite({"worn", qHash(QByteArrayView(boon.id)), sizePercent}, at, 0.34 * sizePercent,
                  [&](QPainter& painter) {
                      painter.scale(sizePercent / 100.0, sizePercent / 100.0);
                      drawBoon(painter, boon);
                  });
}

/// Paints a white glow behind a player who touches a boss, or who is safe for a moment after a hit.
void paintBacking(Canvas& canvas, const Player& player, const Fight& fight) {
    const bool onBoss = std::ranges::any_of(fight.enemies, [&](const Enemy& enemy) {
        return enemy.isBoss() && enemy.present() && player.touches(enemy.centre, enemy.breed.radiusUnits);
    });
    if (onBoss || player.graceSteps > 0)
        paintGlow(canvas, toPoint(player.centre) - QPointF(0, 12), 76, Qt::white);
}

void paintCompanions(Canvas& canvas, const Fight& fight, const Player& player) {
    for (int index = 0; index < fight.build[Trait::Satellites]; ++index)
        paintThing(canvas, boonNamed("paper-clips"), toPoint(fight.satelliteOf(player, index)), 72);
    for (int index = 0; index < fight.build[Trait::Ducks]; ++index)
        paintThing(canvas, boonNamed("duck"), toPoint(fight.duckOf(player, index)), 70);
}

} // namespace

void Hero::feel(Mood mood, double seconds) {
    feeling_ = mood;
    feelingSeconds_ = seconds;
}

void Hero::advance(double seconds) {
    jolt_.advance(seconds);
    seconds_ += seconds;
    sinceShot_ += seconds;
    feelingSeconds_ -= seconds;
}

Mood Hero::mood(const Canvas& canvas, int seat) const {
    if (feelingSeconds_ > 0)
        return feeling_;
    if (sinceShot_ < kFierceSeconds)
        return Mood::Fierce;
    return blinks(canvas, seconds_, seat) ? Mood::Asleep : Mood::Calm;
}

// Things on the head are stacked, and things on the back trail behind.
void Hero::paintWorn(Canvas& canvas, const Fight& fight, const Player& player, Boon::Worn where) const {
    const double behind = player.facing.x < 0 ? 1 : -1;
    int count = 0;
    for (const Build::Slot& slot : fight.build.held()) {
        if (slot.boon->worn != where)
            continue;
        const double wobble = player.stepsWalked > 0 ? sway(canvas, 12 * seconds_ - count) : 0;
        const std::array places{QPointF(), QPointF(1.5 * (count + 1) * wobble, -64 - 25.0 * count),
                                QPointF(behind * (31 + 5 * (count % 2)), 4 - 17.0 * count + 2 * wobble),
                                QPointF(0, kFeet + 3)};
        paintThing(canvas, *slot.boon, toPoint(player.centre) + places[static_cast<std::size_t>(where)],
                   where == Boon::Worn::Feet ? 110 : 52);
        ++count;
    }
}

void Hero::paintUpright(Canvas& canvas, const Fight& fight, int seat) const {
    const Player& player = fight.players[seat];
    const QPointF at = toPoint(player.centre);
    const int angle = angleOf(player.facing);
    const double degrees = 360.0 * angle / kAngles;
    const Stance stance = Stance::facing(degrees, frameAt(player.stepsWalked, 16), mood(canvas, seat));
    const double kick =
        canvas.reducedMotion() ? 0 : kRecoilUnits * std::max(0.0, 1 - sinceShot_ / kRecoilSeconds);
    const auto paintWeapon = [&] {
        canvas.sprite({"held weapon", player.weapon, angle}, at - polar(kick, degrees), 62,
                      [&](QPainter& painter) { drawHeldWeapon(painter, player.weapon, degrees); });
    };
    const bool weaponBehind = player.facing.y < Fixed::ratio(-1, 2);
    paintWorn(canvas, fight, player, Boon::Worn::Feet);
    paintWorn(canvas, fight, player, Boon::Worn::Back);
    if (weaponBehind)
        paintWeapon();
    const QPointF breath(0, player.stepsWalked == 0 ? sway(canvas, 3 * seconds_) : 0);
    canvas.sprite({"student", 2 * stance.frame + seat, 2 * stance.side + (stance.away ? 1 : 0), stance.mood},
                  at + breath - polar(kick / 3, degrees), kPersonBounds,
                  [&](QPainter& painter) { drawPerson(painter, kOutfits[seat], stance); });
    paintWorn(canvas, fight, player, Boon::Worn::Head);
    if (!weaponBehind)
        paintWeapon();
    if (sinceShot_ < kMuzzleFlashSeconds && !canvas.reducedMotion())
        canvas.sprite("muzzle flash", at + polar(58, degrees), 18,
                      [](QPainter& painter) { painter.fillPath(starPath({}, 17, 7, 6), QColor(0xDFF8FF)); });
}

void Hero::paint(Canvas& canvas, const Fight& fight, int seat) const {
    const Player& player = fight.players[seat];
    const QPointF at = toPoint(player.centre);
    if (!player.standing()) {
        canvas.sprite({"fallen", seat}, at, 64,
                      [&](QPainter& painter) { drawFallen(painter, kOutfits[seat]); });
        return;
    }
    paintBacking(canvas, player, fight);
    paintShadow(canvas, player.centre, kPlayer.radiusUnits);
    paintCompanions(canvas, fight, player);
    const Posed posed(canvas, at, jolt_.posture());
    if (player.dodging()) {
        const int frame = frameAt(kDodgeSteps - std::min(kDodgeSteps, player.dodgeSteps), 12);
        const int angle = angleOf(player.velocity) / 3 * 3;
        canvas.sprite({"roll", angle, frame, seat}, at, 60, [&](QPainter& painter) {
            rotateBy(painter, angle);
            drawRoll(painter, frame, kOutfits[seat]);
        });
    } else {
        paintUpright(canvas, fight, seat);
    }
    if (player.gear.count(Upgrade::Shield) > 0)
        paintBubble(canvas, player.centre - Vec{0, 12}, 56);
}

} // namespace petka::adventures
