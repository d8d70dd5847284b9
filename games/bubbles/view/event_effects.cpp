#include "games/bubbles/view/event_effects.h"

#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

/// Hues are rounded to multiples of this, so that the sparks' cached sprites are reused.
constexpr int kHuesPerShade = 20;
constexpr QColor kSpray(0x6F, 0xD3, 0xFF);
constexpr QColor kFlame(0xFF, 0x9A, 0x1F);
constexpr QColor kMetal(0x7C, 0x88, 0x9E);
constexpr QColor kLoss(0xD6, 0x28, 0x39);

void addPop(const Event& event, const QColor& colour, Effects& effects) {
    const QPointF at = toPoint(event.at);
    effects.burst(at, colour, {.count = event.combo > 3 ? 5 : 10, .speed = 190, .gravity = 420});
    effects.ring(at, 8, 26, kMetal);
    // In a long chain the floating points would hide the balloons.
    if (event.combo <= 5 && event.amount > 0)
        effects.floatText(at, QString("+%1").arg(event.amount), event.combo > 1 ? 21 : 16, kInk, Qt::white);
}

} // namespace

void addEffects(const Event& event, const QRectF& field, Effects& effects) {
    using enum Event::Kind;
    const QPointF at = toPoint(event.at);
    switch (event.kind) {
    case Shot: effects.ring(at, 2, 10, QColor(0x566378)); break;
    case Popped: addPop(event, balloonColour(event.hue / kHuesPerShade * kHuesPerShade), effects); break;
    case Splashed: addPop(event, kSpray, effects); break;
    case Dented: effects.burst(at, kMetal, {.count = 9, .speed = 190, .gravity = 600}); break;
    case Glanced: effects.burst(at, kMetal, {.count = 4, .speed = 110, .size = 2.2, .seconds = 0.3}); break;
    case Bounced: effects.ring(at, 3, 14, Qt::white); break;
    case Dodged: effects.burst(at, Qt::white, {.count = 5, .speed = 70, .size = 4}); break;
    case BoardBroken: effects.burst(at, QColor(0xB9803F), {.count = 7, .size = 4, .gravity = 600}); break;
    case Landed: effects.burst(at, QColor(0xD9BE8A), {.count = 8, .speed = 120, .size = 4}); break;
    case Shattered: effects.burst(at, QColor(0xDDF4FF), {.count = 5, .speed = 130, .gravity = 300}); break;
    case Blast:
        effects.ring(at, 14, event.radius.real(), kFlame);
        effects.burst(at, kFlame, {.count = 10, .speed = 300, .size = 6, .seconds = 0.35});
        break;
    case Frost: effects.ring(at, 14, event.radius.real(), Qt::white); break;
    case GiftTaken:
    case ShieldLost:
    case BossOpened: effects.burst(at, QColor(0xFFD93B), {.count = 14, .speed = 170}); break;
    case Hurt:
    case FriendPopped:
    case Escaped:
        effects.burst(at, event.kind == Hurt ? kSpray : QColor(0xFF6FA5),
                      {.count = 22, .speed = 240, .size = 4.5, .gravity = 500, .seconds = 0.7});
        effects.ring(at, 10, 60, kLoss);
        break;
    case BossHit: addPop(event, kFlame, effects); break;
    case WeakPointLost:
        effects.burst(at, kFlame, {.count = 34, .speed = 380, .size = 7, .gravity = 300, .seconds = 0.8});
        effects.ring(at, 20, 110, kFlame);
        break;
    case Won: effects.confetti(field); break;
    default: break;
    }
}

} // namespace petka::bubbles
