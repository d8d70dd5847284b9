#include "common/paint/real_time.h"

namespace petka::real_time {
namespace {

std::function<Instant()> replacement;

} // namespace

Instant now() {
    if (replacement)
        return replacement();
    return {std::chrono::steady_clock::now().time_since_epoch(),
            std::chrono::system_clock::now().time_since_epoch()};
}

std::chrono::nanoseconds between(Instant before, Instant after, std::chrono::nanoseconds tolerance) {
    const std::chrono::nanoseconds steady = after.steady - before.steady;
    const std::chrono::nanoseconds wall = after.wall - before.wall;
    return wall > steady + tolerance ? wall : steady;
}

void setSource(std::function<Instant()> source) {
    replacement = std::move(source);
}

} // namespace petka::real_time
