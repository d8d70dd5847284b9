#include "games/adventures/view/sounds.h"

#include "games/adventures/model/fight/weapon.h"

namespace petka::adventures {
namespace {

Effect soundOf(Weapon weapon) {
    switch (weapon) {
    case Weapon::Pen: return {{Timbre::Buzz, 760, 260, 70, 0.1}};
    case Weapon::Stapler:
        return {{Timbre::Noise, 3200, 900, 60, 0.22}, {Timbre::Square, 300, 160, 50, 0.1, 40}};
    case Weapon::Ruler: return {{Timbre::Sine, 260, 620, 220, 0.18}};
    case Weapon::Laser: return {{Timbre::Square, 1900, 700, 130, 0.09}};
    case Weapon::Bands: return {{Timbre::Buzz, 180, 420, 130, 0.14}};
    case Weapon::Planes: return {{Timbre::Noise, 1200, 2600, 140, 0.1}};
    case Weapon::Punch: return {{Timbre::Square, 520, 240, 30, 0.07}};
    case Weapon::Chalk: return {{Timbre::Sine, 700, 280, 160, 0.16}};
    }
    return {};
}

} // namespace

Effect soundOf(const Event& event) {
    switch (event.kind) {
        using enum Event::Kind;
    case Fired: return soundOf(static_cast<Weapon>(event.amount));
    case Struck: return {{Timbre::Noise, 1400, 500, 50, 0.25}};
    case Deflected: return event.amount > 0 ? Effect{{Timbre::Bell, 2100, 1900, 60, 0.1}} : Effect();
    case Killed: return {{Timbre::Noise, 5000, 1200, 170, 0.25}, {Timbre::Bell, 660, 990, 110, 0.14}};
    case Hurt: return {{Timbre::Buzz, 190, 70, 260, 0.45}};
    case WardHurt: return {{Timbre::Square, 330, 220, 140, 0.2}};
    case Drank:
    case Revived: return tune(Timbre::Sine, 587, {0, 5, 9}, 55, 0.3);
    case Mended: return {{Timbre::Sine, 500, 700, 70, 0.08}};
    case EnemyFired: return {{Timbre::Sine, 900, 300, 90, 0.18}};
    case Parried: return {{Timbre::Bell, 1480, 1400, 200, 0.3}};
    case Arced: return {{Timbre::Buzz, 1500, 2200, 40, 0.05}};
    case Splashed: return {{Timbre::Noise, 800, 200, 130, 0.18}};
    case Combined: return tune(Timbre::Bell, 659, {0, 4, 7, 12, 16, 19, 24}, 70, 0.22);
    case TookCoins: return tune(Timbre::Bell, 1319, {0, 5, 0, 5}, 55, 0.16);
    case Refused: return tune(Timbre::Buzz, 196, {0, -3}, 110, 0.16);
    case TookBoon:
    case Upgraded:
    case TookWeapon:
    case Joined: return tune(Timbre::Square, 523, {0, 4, 7, 12}, 55, 0.16);
    case Took:
    case TookClock: return tune(Timbre::Bell, 880, {0, 7}, 70);
    case FoundSecret: return tune(Timbre::Bell, 659, {0, 3, 7, 10, 14, 19}, 70);
    case StationDone:
    case RoomCleared: return tune(Timbre::Bell, 523, {0, 4, 7}, 80);
    case WaveCleared:
    case ExitOpened: return tune(Timbre::Bell, 1175, {0, 0, 0, 0, 0, 0}, 65, 0.16);
    case Rang: return tune(Timbre::Bell, 1760, {0, 2, 0, 2, 0, 2, 0, 2}, 55, 0.1);
    case Entered:
    case Returned: return tune(Timbre::Bell, 392, {0, 7, 12}, 100);
    case Signalled: return {{Timbre::Square, 180, 620, 700, 0.12}};
    case Spotted: return tune(Timbre::Square, 440, {0, 6, 0, 6}, 110, 0.2);
    case Volley: return {{Timbre::Buzz, 420, 110, 240, 0.3}};
    case Broke: return {{Timbre::Noise, 900, 250, 130, 0.28}};
    case Exploded: return {{Timbre::Noise, 1100, 80, 520, 0.5}, {Timbre::Sine, 110, 40, 380, 0.4}};
    case Slammed: return {{Timbre::Sine, 150, 50, 160, 0.3}};
    case DoorsShut: return {{Timbre::Sine, 130, 60, 200, 0.4}, {Timbre::Noise, 700, 300, 90, 0.2}};
    case Unlocked: return tune(Timbre::Square, 330, {0, 12}, 70, 0.15);
    case Dodged: return {{Timbre::Noise, 700, 2400, 170, 0.14}};
    case Left:
    case Switched: return {{Timbre::Square, 700, 900, 35, 0.1}};
    case Gust: return {{Timbre::Noise, 300, 1100, 1300, 0.16}};
    case Won: return tune(Timbre::Buzz, 392, {0, 0, 5, 9, 12, 17}, 120, 0.22);
    case Fell: return tune(Timbre::Buzz, 220, {0, -5}, 190, 0.26);
    case Lost: return tune(Timbre::Buzz, 220, {0, -2, -5, -12}, 190, 0.26);
    case Trapped: return {{Timbre::Square, 880, 220, 110, 0.12}};
    case Vaulted: return {{Timbre::Sine, 300, 640, 110, 0.16}};
    }
    return {};
}

} // namespace petka::adventures
