#pragma once

#include <chrono>
#include <functional>

/// The source of real time for frames and network games. Tests can replace it through `setSource`.
namespace petka::real_time {

/// One moment on two clocks, each counted from a fixed point of its own.
struct Instant {
    std::chrono::nanoseconds steady{}; ///< never jumps, but on Linux stands still during a suspend
    std::chrono::nanoseconds wall{};   ///< counts a suspend, but jumps when the system's time is set
};

Instant now();
/// Returns the time that passed on the steady clock. To count a suspend, it uses the wall clock instead
/// when that shows over `tolerance` more.
std::chrono::nanoseconds between(Instant before, Instant after, std::chrono::nanoseconds tolerance);
/// Makes `now` call `source`. An empty function restores the system's clocks.
void setSource(std::function<Instant()> source);

} // namespace petka::real_time
