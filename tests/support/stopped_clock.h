#pragma once

#include "common/paint/game_clock.h"

#include <QtGlobal>

namespace petka::test {

/// While one exists, game time passes only through `Rig::play`, however slow the machine is.
class StoppedClock {
public:
    StoppedClock() = default;
    ~StoppedClock() { setGameClock(former_); }
    Q_DISABLE_COPY_MOVE(StoppedClock)

private:
    GameClock former_ = setGameClock([] { return std::chrono::nanoseconds(); });
};

} // namespace petka::test
