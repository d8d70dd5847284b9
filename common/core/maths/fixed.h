#pragma once

#include <compare>
#include <cstdint>

namespace petka {

/// The fixed-point number that the games' rules use, so that every compiler and build gives the same result.
/// It counts in 1/24,000 of a unit, so 0.1 is exact, and so is any integer divided by kStepsPerSecond.
class Fixed {
public:
    static constexpr std::int64_t kParts = 24'000;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : parts_(whole * kParts) {}
    Fixed(double) = delete; // would silently drop the fraction

    static constexpr Fixed fromParts(std::int64_t parts) {
        Fixed number;
        number.parts_ = parts;
        return number;
    }
    static constexpr Fixed ratio(int numerator, int denominator) { return Fixed(numerator) / denominator; }
    static constexpr Fixed fromReal(double value) {
        return fromParts(static_cast<std::int64_t>(value * kParts));
    }

    constexpr std::int64_t parts() const { return parts_; }
    constexpr int whole() const { return static_cast<int>(parts_ / kParts); }
    constexpr double real() const { return static_cast<double>(parts_) / kParts; }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return fromParts(-parts_); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

    friend constexpr Fixed operator+(Fixed a, Fixed b) { return fromParts(a.parts_ + b.parts_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return fromParts(a.parts_ - b.parts_); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return fromParts(a.parts_ * b.parts_ / kParts); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return fromParts(a.parts_ * kParts / b.parts_); }

private:
    std::int64_t parts_ = 0;
};

constexpr Fixed abs(Fixed number) {
    return number < 0 ? -number : number;
}

} // namespace petka
