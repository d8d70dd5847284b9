#include "common/core/maths/geometry.h"

#include <algorithm>
#include <cmath>

namespace petka {
namespace {

// IEEE 754 specifies square roots exactly, so the result is the same on every machine.
Fixed rootOfParts(std::int64_t squaredParts) {
    return Fixed::fromParts(static_cast<std::int64_t>(std::sqrt(static_cast<double>(squaredParts))));
}

} // namespace

Vec Box::clamp(Vec point) const {
    return {std::clamp(point.x, left, right), std::clamp(point.y, top, bottom)};
}

// Uses Bhaskara I's rational approximation of the sine.
Fixed sine(Fixed degrees) {
    constexpr std::int64_t kTurn = Fixed(360).parts();
    const Fixed angle = Fixed::fromParts((degrees.parts() % kTurn + kTurn) % kTurn);
    const Fixed inHalf = angle < 180 ? angle : angle - 180;
    const Fixed arch = inHalf * (180 - inHalf);
    return (angle < 180 ? 4 * arch : -4 * arch) / (40'500 - arch);
}

Vec turned(Vec v, Fixed degrees) {
    return v * sine(degrees + 90) + across(v) * sine(degrees);
}

Fixed squareRoot(Fixed number) {
    return rootOfParts(number.parts() * Fixed::kParts);
}

Fixed length(Vec v) {
    return rootOfParts(v.x.parts() * v.x.parts() + v.y.parts() * v.y.parts());
}

Fixed distance(Vec a, Vec b) {
    return length(a - b);
}

Vec withLength(Vec v, Fixed wanted) {
    const std::int64_t now = length(v).parts();
    if (now == 0)
        return {};
    return {Fixed::fromParts(v.x.parts() * wanted.parts() / now),
            Fixed::fromParts(v.y.parts() * wanted.parts() / now)};
}

Vec toward(Vec from, Vec to, Fixed stride) {
    return within(from, to, stride) ? to : from + withLength(to - from, stride);
}

Vec nearestOnSegment(Vec from, Vec to, Vec point) {
    const Vec span = to - from;
    const Fixed along = dot(point - from, span);
    const Fixed whole = dot(span, span);
    if (along <= 0)
        return from;
    if (along >= whole)
        return to;
    return from + span * (along / whole);
}

} // namespace petka
