#include "common/cup/handicap.h"

#include <algorithm>

namespace petka::cup {

namespace {

constexpr int kParWithSomeHelp = 60;
constexpr int kParWithAllHelp = 50;
/// A par closes these shares, in percent, of the gap to a better try and to a worse try.
constexpr int kRisePercent = 35;
constexpr int kFallPercent = 15;
constexpr int kLargestFall = 4;

} // namespace

int firstPar(const Aids& aids) {
    if (!aids.any())
        return kUsualPar;
    return aids == kAllAids ? kParWithAllHelp : kParWithSomeHelp;
}

int parAfter(int par, int achieved) {
    const int gap = std::min(achieved, kMostPar) - par;
    const int change =
        gap > 0 ? (gap * kRisePercent + 50) / 100 : -std::min(kLargestFall, (50 - gap * kFallPercent) / 100);
    return std::clamp(par + change, kLeastPar, kMostPar);
}

int bonusPercent(int par, int bestPar) {
    return std::clamp(100 * bestPar / par - 100, 0, kMostBonusPercent);
}

} // namespace petka::cup
