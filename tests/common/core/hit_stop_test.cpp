#include "common/core/hit_stop.h"
#include "common/core/maths/random.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

using namespace std::chrono_literals;

TEST(HitStop, HoldsForItsTimeOrUntilItIsReleased) {
    HitStop stop;
    stop.hold(40ms);
    EXPECT_EQ(stop.spend(30ms), 0ms);
    EXPECT_EQ(stop.spend(30ms), 20ms);
    stop.hold(40ms);
    stop.release();
    EXPECT_EQ(stop.spend(30ms), 30ms);
}

TEST(HitStop, TakesNoMoreThanItsShareOfAnyFight) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        HitStop stop;
        HitStop::Time played{};
        for (int frame = 0; frame < 1000; ++frame) {
            if (random.chance(5 * static_cast<int>(seed)))
                stop.hold(std::chrono::milliseconds(random.between(10, 200)));
            played += stop.spend(10ms);
        }
        EXPECT_GE(played, 10'000ms * (100 - HitStop::kMostPercent) / 100 - HitStop::kLongest);
        EXPECT_LT(played, 10s);
    }
}

} // namespace
} // namespace petka
