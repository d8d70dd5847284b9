#include "games/bubbles/view/event_effects.h"

#include "common/paint/drawing.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

using Shape = Particle::Shape;

/// Hues are rounded to multiples of this, so that the sparks' cached sprites are reused.
constexpr int kHuesPerShade = 20;
/// The chain's counter appears from this many pops on.
constexpr int kLeastCountedChain = 4;
constexpr int kLeastPraisedChain = 8;
/// A chain has ended after this long with no pop.
constexpr double kChainLullSeconds = 0.5;
constexpr QColor kSpray(0x6F, 0xD3, 0xFF);
constexpr QColor kFlame(0xFF, 0x9A, 0x1F);
constexpr QColor kMetal(0x7C, 0x88, 0x9E);
constexpr QColor kLoss(0xD6, 0x28, 0x39);
constexpr QColor kSparkle(0xFF, 0xD9, 0x3B);

/// Paints a balloon that the model has burst, and that swells until its turn in the chain comes.
void paintSwelling(Canvas& canvas, QPointF at, int radius, const QColor& colour, double t) {
    constexpr double kPictures = 4;
    const int picture = qRound(t * kPictures);
    const double swollen = radius * (1 + 0.25 * picture / kPictures);
    canvas.sprite({"swelling", radius, colour.rgb(), picture}, at, swollen, [&](QPainter& painter) {
        fillCircle(painter, {}, swollen, blend(colour, Qt::white, picture / kPictures));
    });
}

} // namespace

void EventEffects::advance(double seconds) {
    chain_.advance(seconds);
    count_.advance(seconds);
    Effects::advance(seconds);
    lullSeconds_ += seconds;
    if (lullSeconds_ > kChainLullSeconds && chain_.delay() == 0)
        crownChain();
}

// Two players' pops are one chain only while they pop together. Otherwise the counter follows the longer.
void EventEffects::count(const Event& event) {
    const int links = event.together ? links_ + 1 : event.combo;
    if (links <= links_ && links_ >= kLeastCountedChain)
        return;
    if (event.together && !std::exchange(together_, true))
        floatText(counterPosition() + QPointF(0, 56), tr("Together: double points!"), 20, kSparkle, kInk);
    points_ = event.amount + (links > 1 ? points_ : 0);
    links_ = links;
    lullSeconds_ = 0;
    if (links >= kLeastCountedChain)
        count_.after(chain_.delay(), [this, links](Effects& count) {
            // Each number is a new sprite, so a chain that is still growing counts in twos.
            if (links % 2 == 0 || links == links_)
                count.shout(counterPosition(), QString("×%1").arg(links), 26 + std::min(links, 20), kSparkle);
        });
}

void EventEffects::crownChain() {
    const int links = std::exchange(links_, 0);
    together_ = false;
    if (links < kLeastPraisedChain)
        return;
    const std::array praise{tr("Great!"), tr("Superb!"), tr("Fireworks!")};
    const int rank = std::min(2, links / kLeastPraisedChain - 1);
    count_.shout(counterPosition(), QString("%1 ×%2").arg(praise[rank]).arg(links), 30 + 4 * rank, kSparkle);
    if (points_ > 0)
        count_.floatText(counterPosition() + QPointF(0, 66), QString("+%1").arg(points_), 24, Qt::white,
                         kInk);
    for (int rocket = 0; rocket < 2 * rank + 1; ++rocket)
        after(0.12 * rocket, [at = counterPosition() +
                                   QPointF(120 * std::ceil(rocket / 2.0) * (rocket % 2 == 0 ? 1 : -1), 24),
                              rocket](Effects& effects) {
            effects.burst(
                at, balloonColour(70 * rocket).lighter(150),
                {.shape = Shape::Star, .count = 12, .speed = 330, .size = 5, .gravity = 160, .seconds = 0.7});
        });
}

Impact EventEffects::pop(const Event& event, const QColor& colour) {
    const QPointF at = toPoint(event.at);
    const int radius = std::max(8, event.radius.whole());
    chain_.link();
    if (chain_.delay() > 0)
        animate(chain_.delay(),
                [=](Canvas& canvas, double t) { paintSwelling(canvas, at, radius, colour, t); });
    after(chain_.delay(), [=, link = chain_.length(), ground = ground_](Effects& effects) {
        effects.flare(at, 1.5 * radius, colour);
        effects.ring(at, 8, 28, Qt::white);
        effects.burst(at, colour, {.count = 5, .speed = 260, .gravity = 420});
        if (event.kind == Event::Kind::Popped)
            effects.burst(at, colour,
                          {.shape = Shape::Scrap,
                           .count = 4,
                           .speed = 300,
                           .size = 5.5,
                           .gravity = 900,
                           .floor = ground});
        // In a long chain the floating points would hide the balloons.
        if (link < kLeastCountedChain && event.amount > 0)
            effects.floatText(at + QPointF(link % 2 == 0 ? 24 : -24, 0) * std::min(1, link - 1),
                              QString("+%1").arg(event.amount), event.combo > 1 ? 21 : 16, kInk, Qt::white);
    });
    count(event);
    return {.stopMs = chain_.length() == 1 ? 20 : 0, .excitement = 0.06};
}

Impact EventEffects::show(const Event& event) {
    using enum Event::Kind;
    const QPointF at = toPoint(event.at);
    switch (event.kind) {
    case Shot: ring(at, 2, 10, QColor(0x566378)); break;
    case Popped: return pop(event, balloonColour(event.hue / kHuesPerShade * kHuesPerShade));
    case Splashed: return pop(event, kSpray);
    case Spoiled:
    case Dented:
        flare(at, 14, Qt::white);
        burst(at, kMetal, {.shape = Shape::Scrap, .count = 6, .speed = 190, .gravity = 600});
        return {.shake = 0.25, .stopMs = 20};
    case Glanced: burst(at, kMetal, {.count = 4, .speed = 110, .size = 2.2, .seconds = 0.3}); break;
    case Returned: flare(at, 28, Qt::white); return {.shake = 0.25, .stopMs = 30};
    case Moored:
    case Bounced: ring(at, 3, 14, Qt::white); break;
    case Dodged: burst(at, Qt::white, {.shape = Shape::Smoke, .count = 4, .speed = 70, .size = 5}); break;
    case BoardBroken:
        burst(at, QColor(0xB9803F),
              {.shape = Shape::Scrap, .count = 7, .size = 5, .gravity = 900, .floor = ground_});
        return {.shake = 0.35};
    case Landed:
        burst(at, QColor(0xD9BE8A), {.shape = Shape::Smoke, .count = 6, .speed = 120, .size = 7});
        return {.shake = 0.45, .direction = {0, 1}};
    case Shattered:
        burst(at, QColor(0xDDF4FF), {.shape = Shape::Scrap, .count = 5, .speed = 130, .gravity = 300});
        break;
    case Blast:
        after(chain_.delay(),
              [at, radius = event.radius.real()](Effects& effects) { effects.blast(at, radius, kFlame); });
        return {.shake = 0.9, .stopMs = chain_.length() <= 1 ? 90 : 0, .excitement = 0.1};
    case Frost:
        ring(at, 14, event.radius.real(), Qt::white);
        burst(at, QColor(0xDDF4FF),
              {.shape = Shape::Star, .count = 14, .speed = 4 * event.radius.real(), .size = 5});
        break;
    case GiftTaken:
    case ShieldLost:
    case Joined:
    case Left:
    case BossDazed: burst(at, kSparkle, {.shape = Shape::Star, .count = 12, .speed = 220, .size = 5}); break;
    case Hurt:
    case Dazed:
    case FriendPopped:
    case Escaped:
        burst(at, event.kind == Hurt || event.kind == Dazed ? kSpray : QColor(0xFF6FA5),
              {.count = 22, .speed = 240, .size = 4.5, .gravity = 500, .seconds = 0.7});
        ring(at, 10, 60, kLoss);
        return {.shake = 1, .direction = {0, 1}, .stopMs = 80};
    case BossHit:
        flare(at, 30, kFlame);
        burst(at, kFlame, {.shape = Shape::Star, .count = 7, .speed = 300, .size = 5});
        if (event.amount > 0)
            floatText(at, QString("+%1").arg(event.amount), 21, kInk, Qt::white);
        return {.shake = 0.5, .stopMs = 45, .excitement = 0.15};
    case BossWounded:
        blast(at, 90, kFlame);
        burst(
            at, kMetal,
            {.shape = Shape::Scrap, .count = 10, .speed = 380, .size = 6, .gravity = 900, .floor = ground_});
        return {.shake = 1, .stopMs = 100, .excitement = 0.5};
    default: break;
    }
    return {};
}

} // namespace petka::bubbles
