#include "common/game/staging/reel.h"

namespace petka {

Reel::Reel(const QRectF& world, double lengthSeconds, bool reducedMotion)
    : Playfield(world,
                [this](Canvas& canvas) {
                    paintAt(canvas, seconds_);
                    effects_.paint(canvas);
                }),
      length_(lengthSeconds), loop_(*this, [this](std::chrono::nanoseconds elapsed) {
          advance(std::chrono::duration<double>(elapsed).count());
      }) {
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setReducedMotion(reducedMotion);
}

void Reel::advance(double seconds) {
    seconds_ = std::min(length_, seconds_ + seconds);
    effects_.advance(seconds);
    refreshChanges();
    if (seconds_ == length_ && effects_.empty())
        loop_.stop();
}

} // namespace petka
