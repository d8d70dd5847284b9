#include "common/paint/game_clock.h"

#include <utility>

namespace petka {
namespace {

GameClock& currentClock() {
    static GameClock clock = []() -> std::chrono::nanoseconds {
        return std::chrono::steady_clock::now().time_since_epoch();
    };
    return clock;
}

} // namespace

std::chrono::nanoseconds readGameClock() {
    return currentClock()();
}

GameClock setGameClock(GameClock clock) {
    return std::exchange(currentClock(), clock);
}

} // namespace petka
