#include "games/bubbles/view/sounds.h"

namespace petka::bubbles {

Effect soundOf(const Event& event, const Chain& chain) {
    using enum Event::Kind;
    using enum Timbre;
    const int late = static_cast<int>(1000 * chain.delay());
    switch (event.kind) {
    case Shot: return {{Sine, 1300, 500, 80, 0.25}};
    case Popped:
        return {{Noise, 6000, 900, 70, 0.4, late + 15},
                {Sine, 330, 120, 70, 0.35, late + 15},
                chainNote(chain.length(), late + 15)};
    case Splashed:
        return {{Noise, 2600, 500, 170, 0.35, late},
                {Sine, 220, 620, 90, 0.25, late},
                chainNote(chain.length(), late)};
    case Spoiled:
    case Dented: return {{Bell, 1760, 1660, 140, 0.25}, {Noise, 4000, 2500, 30, 0.2}};
    case NextGame:
    case NextTrick:
    case NextWave: return tune(Bell, 659, {0, 5, 9}, 80);
    case LowSecond: return {{Bell, 990, 990, 45, 0.13}};
    case Won: return tune(Bell, 523, {0, 4, 7, 4, 7, 12}, 90);
    case Lost: return tune(Buzz, 294, {0, -1, -2, -3}, 170, 0.2);
    case Missed: return {{Sine, 240, 170, 70, 0.12}};
    case NoDart: return {{Square, 150, 150, 25, 0.12}};
    case Reloaded: return {{Square, 520, 520, 22, 0.1}, {Square, 780, 780, 30, 0.1, 55}};
    case Blast: return {{Noise, 1500, 120, 300, 0.45, late}, {Sine, 130, 45, 240, 0.45, late}};
    case Frost: return tune(Bell, 1568, {0, 7, 12}, 45, 0.16);
    case Dodged: return {{Sine, 700, 1500, 110, 0.18}};
    case Bounced: return {{Sine, 260, 720, 110, 0.25}};
    case Glanced: return {{Noise, 3000, 1500, 30, 0.15}};
    case BoardBroken: return {{Noise, 1300, 400, 110, 0.35}, {Square, 170, 110, 60, 0.12}};
    case Warned: return {{Square, 880, 880, 60, 0.1}, {Square, 880, 880, 60, 0.1, 120}};
    case Landed: return {{Sine, 120, 50, 130, 0.35}};
    case Shattered: return {{Noise, 7000, 3500, 70, 0.1}};
    case GiftTaken: return tune(Bell, 784, {0, 4, 7, 12}, 50, 0.2);
    case ShieldLost: return {{Bell, 880, 330, 260, 0.3}};
    case Dazed:
    case Hurt: return {{Noise, 2200, 300, 380, 0.45}, {Buzz, 260, 90, 330, 0.22}};
    case FriendPopped:
    case Escaped: return tune(Buzz, 392, {0, -3, -7}, 110, 0.2);
    case BossDazed: return tune(Square, 392, {0, 7, 12}, 80, 0.14);
    case BossHit: return {{Noise, 2400, 700, 110, 0.35}, {Square, 200, 130, 90, 0.16}};
    case BossWounded: return {{Noise, 3000, 100, 650, 0.5}, {Sine, 520, 70, 600, 0.35}};
    case Moored: return {{Square, 330, 660, 40, 0.12}, {Bell, 1320, 1320, 90, 0.14, 40}};
    case Returned: return {{Noise, 1800, 600, 60, 0.35}, {Sine, 300, 1100, 200, 0.3}};
    case Joined: return tune(Bell, 523, {0, 7, 12}, 70, 0.2);
    case Left: return tune(Bell, 523, {12, 7, 0}, 70, 0.15);
    case WaveWon: return tune(Bell, 784, {0, 7}, 70, 0.22);
    case GameOver:
    case Solved: return tune(Bell, 659, {0, 4, 7, 12}, 80);
    case Retried: return tune(Sine, 330, {0, -3}, 110, 0.2);
    case GivenUp: return tune(Bell, 440, {7, 5, 0}, 110, 0.18);
    }
    return {};
}

} // namespace petka::bubbles
