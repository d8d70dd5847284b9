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

void setSource(std::function<Instant()> source) {
    replacement = std::move(source);
}

} // namespace petka::real_time
