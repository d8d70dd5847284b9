#include "common/core/maths/random.h"

namespace petka {

Random::Random(Seed seed, Stream stream) : state_(seed) {
    state_ = next() ^ (static_cast<std::uint64_t>(stream) * 0xD1B54A32D192ED03U);
}

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

// The modulo bias is below one in 2^32 for any bound that fits an int.
int Random::below(int count) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(count));
}

Fixed Random::fixedBetween(Fixed low, Fixed high) {
    const auto choices = static_cast<std::uint64_t>((high - low).parts() + 1);
    return low + Fixed::fromParts(static_cast<std::int64_t>(next() % choices));
}

Vec Random::pointIn(const Box& box) {
    const Fixed x = fixedBetween(box.left, box.right);
    const Fixed y = fixedBetween(box.top, box.bottom);
    return {x, y};
}

Vec Random::pointInDisc(Fixed radius) {
    while (true) {
        const Vec point = pointIn(Box{}.grown(radius));
        if (within(point, {}, radius))
            return point;
    }
}

Vec Random::direction() {
    while (true) {
        const Vec point = pointInDisc(100);
        if (point != Vec{})
            return withLength(point, 1);
    }
}

} // namespace petka
