#pragma once

#include <chrono>

namespace petka {

using GameClock = std::chrono::nanoseconds (*)();

/// The clock that every GameLoop measures its frames with. Only the difference of two readings has a meaning.
std::chrono::nanoseconds readGameClock();
/// Replaces the system's steady clock, so that a test decides how much time passes. Returns the former clock.
GameClock setGameClock(GameClock clock);

} // namespace petka
