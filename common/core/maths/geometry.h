#pragma once

#include "common/core/maths/fixed.h"

#include <array>

namespace petka {

/// A point or a displacement in a game's own units; y grows downward.
struct Vec {
    Fixed x;
    Fixed y;

    constexpr bool operator==(const Vec&) const = default;
    constexpr Vec operator-() const { return {-x, -y}; }
    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec operator/(Fixed divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
};

/// An upright rectangle that includes its edges.
struct Box {
    Fixed left;
    Fixed top;
    Fixed right;
    Fixed bottom;

    constexpr bool operator==(const Box&) const = default;
    constexpr Box grown(Fixed by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr Box moved(Vec by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Vec corner() const { return {left, top}; }
    constexpr Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr bool contains(Vec p) const {
        return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom;
    }
    Vec clamp(Vec point) const;
};

constexpr Box boxAround(Vec centre, Vec half) {
    return Box{-half.x, -half.y, half.x, half.y}.moved(centre);
}

inline constexpr Fixed kDiagonal = Fixed::fromParts(16'971); // the square root of one half

/// The eight unit directions, clockwise from the right.
inline constexpr std::array<Vec, 8> kCompass{{{1, 0},
                                              {kDiagonal, kDiagonal},
                                              {0, 1},
                                              {-kDiagonal, kDiagonal},
                                              {-1, 0},
                                              {-kDiagonal, -kDiagonal},
                                              {0, -1},
                                              {kDiagonal, -kDiagonal}}};

constexpr Fixed dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

/// Returns `v` rotated by 90 degrees clockwise.
constexpr Vec across(Vec v) {
    return {-v.y, v.x};
}

/// Returns `velocity` reflected off a surface with the outward unit `normal`. A velocity that already points
/// outward is unchanged, so nothing can stick in a surface.
constexpr Vec deflected(Vec velocity, Vec normal) {
    const Fixed inward = -dot(velocity, normal);
    return inward > 0 ? velocity + normal * (2 * inward) : velocity;
}

/// Whether two points are at most `reach` apart, computed without rounding.
constexpr bool within(Vec a, Vec b, Fixed reach) {
    const Vec gap = a - b;
    return gap.x.parts() * gap.x.parts() + gap.y.parts() * gap.y.parts() <= reach.parts() * reach.parts();
}

/// An approximate sine, accurate to 0.002 and identical on every machine.
Fixed sine(Fixed degrees);
/// Returns `v` rotated clockwise.
Vec turned(Vec v, Fixed degrees);
Fixed squareRoot(Fixed number);
Fixed length(Vec v);
Fixed distance(Vec a, Vec b);
/// Returns `v` scaled to the length `wanted`. A zero vector stays zero.
Vec withLength(Vec v, Fixed wanted);
/// The point reached by going from `from` toward `to` for at most `stride`.
Vec toward(Vec from, Vec to, Fixed stride);
Vec nearestOnSegment(Vec from, Vec to, Vec point);

} // namespace petka
