#include "common/paint/game_loop.h"

#include <QScreen>
#include <QWidget>

namespace petka {

GameLoop::GameLoop(QWidget& widget, Frame frame)
    : widget_(widget), frame_(std::move(frame)), timer_(new QTimer(&widget)) {
    timer_->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer_, &QTimer::timeout, &widget, [this] {
        schedule();
        frame_(lap());
    });
}

void GameLoop::start() {
    if (running())
        return;
    started_ = lastLap_ = real_time::now();
    schedule();
}

// A clock that is set forward is taken for a suspend, which costs the player only a pause.
std::chrono::nanoseconds GameLoop::lap() {
    const real_time::Instant before = std::exchange(lastLap_, real_time::now());
    return real_time::between(before, lastLap_, kLongStall);
}

// A timer counts whole milliseconds, and a steady 16 would run at 62.5 Hz with an uneven number of steps in
// each frame. So each wait is aimed just past the next multiple of the screen's period.
void GameLoop::schedule() {
    const auto periodNs = static_cast<qint64>(1e9 / std::clamp(widget_.screen()->refreshRate(), 60.0, 144.0));
    const qint64 now = (real_time::now().steady - started_.steady).count();
    const qint64 next = ((now + periodNs / 8) / periodNs + 1) * periodNs;
    timer_->start(static_cast<int>((next - now) / 1'000'000 + 1));
}

} // namespace petka
