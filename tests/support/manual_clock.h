#pragma once

#include "common/paint/real_time.h"

#include <QtGlobal>

namespace petka::test {

/// Stops real time for as long as it lives, so that a slow machine adds no steps to a round, pauses none and
/// loses no link. Game time then passes only through `Rig::play` and `pass`.
class ManualClock {
public:
    ManualClock() {
        real_time::setSource([this] { return now_; });
    }
    ~ManualClock() { real_time::setSource({}); }
    Q_DISABLE_COPY_MOVE(ManualClock)

    void pass(std::chrono::nanoseconds time) { now_ = {now_.steady + time, now_.wall + time}; }
    /// Moves only the wall clock, as a suspend does on Linux, and as setting the system's time does.
    void moveWallClock(std::chrono::nanoseconds time) { now_.wall += time; }

private:
    real_time::Instant now_;
};

} // namespace petka::test
