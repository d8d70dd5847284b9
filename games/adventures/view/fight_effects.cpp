#include "games/adventures/view/art/palette.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

void FightPainter::show(const Event& event, const Fight& fight) {
    const QPointF at = toPoint(event.at);
    const QPointF nearest = toPoint(std::ranges::min(fight.players, {}, [&](const Player& player) {
                                        return distance(player.centre, event.at);
                                    }).centre);
    const auto gain = [&](const QString& text, const QColor& colour) {
        effects_.floatText(at, text.arg(event.amount), 30, colour, kOutline);
    };
    switch (event.kind) {
        using enum Event::Kind;
    case Struck:
        effects_.ring(at, 8, 28, kInkBlue);
        effects_.burst(at, Qt::white, {.count = 5, .speed = 260, .size = 4, .seconds = 0.3});
        break;
    case Deflected:
        effects_.burst(at, event.amount > 0 ? kGold : kSteel,
                       {.count = 3, .speed = 240, .size = 4, .seconds = 0.2});
        break;
    case Killed:
        effects_.burst(at, kPage, {.count = 16, .speed = 330, .size = 7});
        if (event.amount > 0)
            gain("+%1", kGold);
        break;
    case Hurt:
        effects_.burst(at, kWound, {.count = 18, .speed = 380, .size = 6});
        effects_.ring(nearest, 30, 80, kWound);
        effects_.floatText(nearest, QString("−%1%").arg(event.amount), 30, kWound, Qt::white);
        break;
    case WardHurt: effects_.ring(at, 30, 80, kWound); break;
    case Drank:
    case Revived: gain("+%1%", kHealthy); break;
    case Mended: effects_.floatText(at, "+", 34, kHealthy, kOutline); break;
    case Parried: effects_.ring(nearest, 48, 110, kInkBlue); break;
    case Joined:
    case Left:
    case Returned:
    case Unlocked: effects_.ring(at, 30, 150, kHealthy); break;
    case FoundSecret:
    case StationDone: gain("+%1", kGold); [[fallthrough]];
    case Took:
    case TookWeapon:
    case TookClock:
    case Upgraded: effects_.burst(at, kGold, {.count = 24, .speed = 420, .size = 7}); break;
    case Volley:
    case Rang:
    case Spotted: effects_.ring(at, 60, 170, kWound); break;
    case Broke:
        effects_.burst(at, event.amount > 0 ? kSteel : QColor(0xD6A466),
                       {.count = 12, .speed = 300, .size = 8});
        break;
    case Exploded:
        effects_.burst(at, QColor(0xFF9A1F), {.count = 26, .speed = 720, .size = 13});
        effects_.burst(at, Qt::white, {.count = 14, .speed = 520, .size = 8, .seconds = 0.8});
        break;
    case Slammed: effects_.ring(at, event.amount, 1.3 * event.amount, Qt::white); break;
    case Dodged: effects_.burst(at, kSteel, {.count = 6, .speed = 140, .size = 7, .seconds = 0.35}); break;
    case Entered: effects_.clear(); break;
    case Won: effects_.confetti(toRect(fight.arena)); break;
    case Fell:
    case Lost:
        effects_.burst(at, QColor(0xF26B38), {.count = 40, .speed = 460, .size = 8, .seconds = 0.8});
        break;
    default: break;
    }
}

} // namespace petka::adventures
