#pragma once

#include "common/core/step_clock.h"
#include "common/paint/real_time.h"

#include <QTimer>

#include <functional>

namespace petka {

/// Wakes once for each frame of the screen, and says how much time has passed.
class GameLoop {
public:
    using Frame = std::function<void(std::chrono::nanoseconds elapsed)>;

    /// After a gap this long the process was stopped or the computer slept, and a game comes back paused.
    static constexpr std::chrono::seconds kLongStall{2};

    GameLoop(QWidget& widget, Frame frame);

    /// Does nothing if it is running.
    void start();
    void stop() { timer_->stop(); }
    /// Has the next frame come after `time`, and not with the screen's.
    void delay(std::chrono::milliseconds time) { timer_->start(time); }
    /// Has the next frame come with the screen's again.
    void schedule();
    bool running() const { return timer_->isActive(); }
    /// The time since the last frame or lap, for catching up between frames. It includes a suspend.
    std::chrono::nanoseconds lap();

private:
    QWidget& widget_;
    Frame frame_;
    QTimer* timer_;
    real_time::Instant started_;
    real_time::Instant lastLap_;
};

} // namespace petka
