#pragma once

#include "common/core/step_clock.h"
#include "common/paint/real_time.h"

#include <QTimer>

#include <functional>

namespace petka {

/// Calls a function at the screen's refresh rate, kept within 60 to 144 Hz, with the time that has passed.
class GameLoop {
public:
    using Frame = std::function<void(std::chrono::nanoseconds elapsed)>;

    /// A longer gap between frames is taken for a stopped process or a sleeping computer, and pauses play.
    static constexpr std::chrono::seconds kLongStall{2};

    GameLoop(QWidget& widget, Frame frame);

    /// Starts calling the function once a frame. Does nothing if the loop is already running.
    void start();
    void stop() { timer_->stop(); }
    void delay(std::chrono::milliseconds time) { timer_->start(time); }
    /// Schedules the next frame for the screen's next refresh, cancelling any `delay`.
    void schedule();
    bool running() const { return timer_->isActive(); }
    /// Returns the time since the last frame or `lap`. It may omit a system suspend shorter than kLongStall.
    std::chrono::nanoseconds lap();

private:
    QWidget& widget_;
    Frame frame_;
    QTimer* timer_;
    real_time::Instant started_;
    real_time::Instant lastLap_;
};

} // namespace petka
