// What a fight's events look like.
#include "games/adventures/view/art/palette.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {
namespace {

using Shape = Particle::Shape;

constexpr QColor kFlame(0xFF, 0x9A, 0x1F);
constexpr QColor kSpiltInk(28, 52, 140, 85);
/// A strong build bursts dozens of shots a second, which cannot all be shown.
constexpr double kLeastSecondsBetweenSplashes = 0.15;

/// Returns scraps that fly apart and are left lying on the floor.
Effects::Burst litter(int count, double speed, QPointF direction = {}) {
    return {.shape = Shape::Scrap,
            .count = count,
            .speed = speed,
            .size = 9,
            .direction = direction,
            .stays = true};
}

} // namespace

Impact FightPainter::showKill(const Event& event, QPointF blow) {
    const QPointF at = toPoint(event.at);
    lastKill_ = at;
    effects_.flare(at, 56, kGold);
    effects_.burst(at, kPage, litter(5, 620, blow));
    effects_.burst(at, kPage, {.shape = Shape::Scrap, .count = 8, .speed = 520, .size = 8, .seconds = 0.4});
    effects_.stain(at, 52, kSpiltInk);
    if (event.amount > 0)
        effects_.floatText(at - QPointF(0, 56), QString("+%1").arg(event.amount), 30, kGold, kOutline);
    return {.shake = 0.45, .direction = blow, .stopMs = 35, .excitement = 0.13};
}

// The camera moves in on the dying boss, or else on the last kill, or else on the student at `at`.
Impact FightPainter::showWin(QPointF at) {
    const bool ofBoss = entrance() || dyingBoss_;
    const QPointF focus = dyingBoss_ ? dyingBoss_->act->centre() : lastKill_.value_or(at);
    effects_.after(ofBoss ? BossAct::kDeathSeconds : 0,
                   [area = QRectF(focus - QPointF(640, 380), QSizeF(1280, 760))](Effects& effects) {
                       effects.confetti(area);
                   });
    return {.excitement = 1, .climax = Impact::Climax{focus, ofBoss}};
}

// The lightning is a row of small sprites, which cost far less than a drawn line.
void FightPainter::showArc(const Event& event) {
    constexpr int kLinkUnits = 40;
    const int angle = angleOf(event.at - event.from);
    effects_.animate(0.14, [angle, way = QLineF(toPoint(event.from), toPoint(event.at))](Canvas& canvas,
                                                                                         double /*t*/) {
        for (int along = kLinkUnits / 2; along < way.length(); along += kLinkUnits)
            canvas.sprite({"arc", angle}, way.pointAt(along / way.length()), 26, [angle](QPainter& painter) {
                rotateBy(painter, angle);
                for (const auto& [colour, width] :
                     {std::pair{QColor(0x2FA85A), 8.0}, {QColor(0xF0FFD8), 3.5}})
                    Sketch(painter).line({{-20, 0}, {-8, -10}, {8, 10}, {20, 0}}, colour, width);
            });
    });
}

Impact FightPainter::show(const Event& event, const Fight& fight) {
    const QPointF at = toPoint(event.at);
    const auto nearestPlayer = std::ranges::min_element(
        fight.players, {}, [&](const Player& player) { return distance(player.centre, event.at); });
    const QPointF nearest = toPoint(nearestPlayer->centre);
    Hero& hero = heroes_[nearestPlayer - fight.players.begin()];
    Jolt& jolt = hero.jolt();
    const auto gain = [&](const QString& text, const QColor& colour) {
        effects_.floatText(at, text.arg(event.amount), 30, colour, kOutline);
    };
    switch (event.kind) {
        using enum Event::Kind;
    case Fired: hero.fire(); break;
    case Arced:
        if (!effects_.isCrowded())
            showArc(event);
        break;
    case Splashed:
        if (sinceSplash_ < kLeastSecondsBetweenSplashes)
            break;
        sinceSplash_ = 0;
        effects_.ring(at, 0.4 * event.amount, event.amount, 0x9AF0FF);
        effects_.burst(
            at, 0xDFF3FF,
            {.shape = Shape::Smoke, .count = 2, .speed = 3.0 * event.amount, .size = 15, .seconds = 0.3});
        return {.shake = event.amount > 140 ? 0.4 : 0};
    case RoomCleared:
        for (Hero& each : heroes_)
            each.feel(Mood::Happy, 1.4);
        break;
    case Refused: effects_.ring(at, 90, 40, kWound); break;
    case TookCoins:
        effects_.burst(at, kGold, {.count = 14, .speed = 420, .size = 8});
        gain("+%1", 0xFFB01F);
        break;
    case Combined:
        effects_.confetti(squareAround(at, 220));
        return {.shake = 0.6, .stopMs = 100, .excitement = 0.6};
    case Struck:
        if (effects_.isCrowded())
            break;
        effects_.flare(at, 24, kInkBlue);
        effects_.burst(at, kInkBlue,
                       {.count = 5, .speed = 480, .size = 5, .seconds = 0.3, .direction = at - nearest});
        break;
    case Deflected:
        effects_.burst(at, event.amount > 0 ? kGold : kSteel,
                       {.count = 3, .speed = 240, .size = 4, .seconds = 0.2});
        break;
    case Killed: return showKill(event, at - nearest);
    case Hurt:
        hero.feel(Mood::Hurt, 0.6);
        jolt.strike(toPoint(withLength(nearestPlayer->centre - event.at, 14)));
        effects_.flare(nearest, 64, kWound);
        effects_.burst(nearest, kWound, {.shape = Shape::Star, .count = 10, .speed = 520, .size = 10});
        effects_.floatText(nearest - QPointF(0, 50), QString("−%1%").arg(event.amount), 30, kWound,
                           Qt::white);
        return {.shake = 1, .direction = nearest - at, .stopMs = 70};
    case WardHurt: effects_.ring(at, 30, 80, kWound); return {.shake = 0.5};
    case Drank:
    case Revived:
        jolt.squash(0.6);
        if (event.amount > 0)
            gain("+%1%", kHealthy);
        break;
    case Mended: effects_.floatText(at, "+", 34, kHealthy, kOutline); break;
    case Parried: effects_.ring(nearest, 48, 110, kInkBlue); return {.shake = 0.5, .stopMs = 40};
    case Joined:
    case Left:
    case Returned:
    case Unlocked: effects_.ring(at, 30, 150, kHealthy); break;
    case FoundSecret:
    case StationDone: gain("+%1", kGold); [[fallthrough]];
    case Took:
    case TookWeapon:
    case TookClock:
    case TookBoon:
    case Upgraded:
        hero.feel(Mood::Happy, 1);
        effects_.flare(at, 60, kGold);
        effects_.burst(at, kGold, {.shape = Shape::Star, .count = 16, .speed = 480, .size = 10});
        return {.excitement = 0.3};
    case Volley:
    case Rang:
    case Spotted: effects_.ring(at, 60, 170, kWound); break;
    case Broke:
        effects_.burst(at, event.amount > 0 ? kSteel : QColor(0xD6A466), litter(9, 420));
        return {.shake = 0.4};
    case Exploded:
        effects_.blast(at, event.amount, kFlame);
        effects_.burst(at, kSteel, litter(8, 800));
        effects_.stain(at, 0.7 * event.amount, kScorch);
        return {.shake = 1, .stopMs = 100, .excitement = 0.25};
    case Slammed:
        effects_.ring(at, event.amount, 1.3 * event.amount, Qt::white);
        effects_.burst(at, kSteel,
                       {.shape = Shape::Smoke, .count = 5, .speed = 3.0 * event.amount, .size = 16});
        return {.shake = distance(nearestPlayer->centre, event.at) < 400 ? 0.6 : 0, .direction = {0, 1}};
    case DoorsShut: return {.shake = 0.6, .direction = {0, 1}};
    case Dodged:
        jolt.squash(0.7);
        effects_.burst(at, kSteel,
                       {.shape = Shape::Smoke, .count = 4, .speed = 160, .size = 12, .seconds = 0.35});
        break;
    case Entered:
        actors_.clear();
        dyingBoss_.reset();
        effects_.clear();
        return {.newScene = true};
    case Won:
        for (Hero& each : heroes_)
            each.feel(Mood::Happy, 10);
        return showWin(at);
    case Fell:
    case Lost:
        effects_.burst(at, QColor(0xF26B38),
                       {.shape = Shape::Star, .count = 26, .speed = 560, .size = 11, .seconds = 0.8});
        return {.shake = 1, .stopMs = 100};
    default: break;
    }
    return {};
}

} // namespace petka::adventures
