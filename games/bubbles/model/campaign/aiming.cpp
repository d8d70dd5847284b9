#include "games/bubbles/model/campaign/aiming.h"

namespace petka::bubbles {
namespace {

constexpr int kTraceSteps = 4;
constexpr std::size_t kTargetsWeighed = 4;
constexpr int kSweepDegrees = 3;
/// Corrections of the aim, in degrees, in the order in which they are tried.
constexpr std::array kAllowancesForWind{0, -3, 3, -6, 6, -10, 10, -14, 14, -19, 19};
constexpr Fixed kFarClickUnits = 330;
/// The extra distance that the computer keeps between its darts and a Friend balloon.
constexpr Fixed kFriendMarginUnits = 9;
constexpr Fixed kWeakPointWorth = 7;

/// The value of hitting a balloon. Balloons that are about to hurt or to escape are worth most.
Fixed worthOf(const Forecast& forecast, const TourBalloon& balloon) {
    const auto neighbours = [&](Fixed reach, bool targets) {
        return static_cast<int>(std::ranges::count_if(forecast.balloons, [&](const auto& other) {
            return other.balloon.isTarget() == targets && within(other.balloon.centre, balloon.centre, reach);
        }));
    };
    if (balloon.kind == Kind::Bomb && forecast.bossFearsBombs)
        return balloon.ownSteps > 0 ? kWeakPointWorth : -kWeakPointWorth;
    switch (balloon.kind) {
    case Kind::Friend: return -30;
    case Kind::Water: return 5 - balloon.size; // Small ones first, so that few are in the air at once.
    case Kind::Lantern: return 3 + (kTourGroundUnits - balloon.centre.y) / 40;
    case Kind::Bomb:
    case Kind::Burr:
        return 2 * neighbours(kBlastUnits, true) - 30 * neighbours(kBlastUnits + kFriendMarginUnits, false);
    case Kind::Ice:
    case Kind::Carrier: return 4;
    case Kind::Dodger: return balloon.resting() || balloon.frozen() ? 4 : 1;
    default: return 2;
    }
}

/// Adds to `result` what the dart hits at its current position. Returns false if the dart is stopped.
bool strike(const Forecast& forecast, const Stance& stance, const TourDart& dart, Throw& result) {
    const int steps = stance.inSteps + result.flightSteps;
    const int tick = steps / Forecast::kTickSteps;
    const auto reaches = [&](const Forecast::Track& track, Fixed margin) {
        // The first comparison is only a cheap way to rule out most tracks.
        return abs(track.positions[tick].x - dart.tip.x) < track.radius + 40 && track.inPlayAt(tick) &&
               within(track.positionAt(steps), dart.tip, track.radius + margin);
    };
    for (const Forecast::BalloonTrack& track : forecast.balloons) {
        const TourBalloon& balloon = track.balloon;
        if (!reaches(track, balloon.isTarget() ? Fixed() : kFriendMarginUnits) ||
            std::ranges::count(result.struck, balloon.number) +
                    std::ranges::count(stance.claimed, balloon.number) >
                0)
            continue;
        if (balloon.kind == Kind::Saucer && dart.velocity.y <= 0)
            return false;
        result.worth += worthOf(forecast, balloon);
        result.struck.push_back(balloon.number);
        if (balloon.kind == Kind::Water || balloon.kind == Kind::Armoured)
            return false;
    }
    if (std::ranges::any_of(forecast.weakPoints,
                            [&](const Forecast::Track& part) { return reaches(part, 0); })) {
        result.worth += kWeakPointWorth;
        return false;
    }
    return std::ranges::none_of(forecast.hull, [&](const Forecast::Track& part) { return reaches(part, 0); });
}

Throw traced(const Forecast& forecast, const Stance& stance, Vec at) {
    Throw result{at};
    TourDart dart = TourDart::thrown(TourDart::Kind::Straight, stance.shoulder, at);
    while (stance.inSteps + result.flightSteps + kTraceSteps <
           (Forecast::kTicks - 1) * Forecast::kTickSteps) {
        result.flightSteps += kTraceSteps;
        const TourDart::Flight flight = dart.fly(forecast.terrain, kTraceSteps);
        if (flight == TourDart::Flight::Sticks &&
            forecast.terrain.touchedBy(dart.tip, 0)->material == Material::Board)
            result.worth += Fixed::ratio(1, 2);
        if (flight == TourDart::Flight::Sticks || flight == TourDart::Flight::Ends ||
            !strike(forecast, stance, dart, result))
            break;
    }
    // Among throws of equal worth, prefer the one nearest to the pointer.
    if (result.worth > 0)
        result.worth += 1 - std::min(Fixed(1), distance(at, stance.pointer) / 400);
    return result;
}

/// The point at which a dart in straight flight would meet the moving target.
Vec leadOf(const Forecast::Track& track, const Stance& stance) {
    Vec position = track.positionAt(stance.inSteps);
    for (int round = 0; round < 3; ++round)
        position = track.positionAt(
            stance.inSteps +
            (distance(position, stance.shoulder) * kStepsPerSecond / kTourDartUnitsPerSecond).whole());
    return kTourAir.clamp(position);
}

} // namespace

Throw bestDirectThrow(const Forecast& forecast, const Stance& stance) {
    std::vector<std::pair<Fixed, const Forecast::Track*>> targets;
    for (const Forecast::BalloonTrack& track : forecast.balloons)
        if (track.balloon.isTarget() && std::ranges::count(stance.claimed, track.balloon.number) == 0)
            targets.emplace_back(worthOf(forecast, track.balloon) -
                                     distance(track.positions.front(), stance.shoulder) / 300 -
                                     distance(track.positions.front(), stance.pointer) / 300,
                                 &track);
    for (const Forecast::Track& part : forecast.weakPoints)
        targets.emplace_back(kWeakPointWorth, &part);
    std::ranges::stable_sort(targets, std::greater(), [](const auto& target) { return target.first; });
    targets.resize(std::min(targets.size(), kTargetsWeighed));
    Throw best{stance.pointer};
    const bool draughty = !forecast.terrain.fans.empty() || forecast.terrain.gust != 0;
    for (const auto& [urgency, track] : targets) {
        const Vec way = leadOf(*track, stance) - stance.shoulder;
        for (const int degrees :
             std::span(kAllowancesForWind).first(draughty ? kAllowancesForWind.size() : 1)) {
            Throw tried = traced(forecast, stance, stance.shoulder + turned(way, degrees));
            const bool hits = !tried.struck.empty();
            if (tried.worth > best.worth)
                best = std::move(tried);
            if (hits)
                break;
        }
    }
    return best;
}

// Aim is never exact, so a direction scores higher if the previous direction is good too.
Throw bestThrowAllRound(const Forecast& forecast, const Stance& stance) {
    Throw best{stance.pointer};
    Throw before{stance.pointer};
    for (int degrees = kSweepDegrees; degrees < 180; degrees += kSweepDegrees) {
        Throw tried = traced(forecast, stance, clickToward(stance.shoulder, degrees));
        const Fixed worth = tried.worth + std::min(before.worth, tried.worth);
        if (worth > best.worth) {
            best = tried;
            best.worth = worth;
            if (before.worth > 0)
                best.at = (before.at + tried.at) / 2;
        }
        before = std::move(tried);
    }
    return best;
}

Vec clickToward(Vec shoulder, Fixed degreesFromLeft) {
    const Vec direction = turned({-1, 0}, degreesFromLeft);
    const Fixed room = direction.x < 0 ? shoulder.x - kTourAir.left : kTourAir.right - shoulder.x;
    return shoulder +
           direction * (abs(direction.x) * kFarClickUnits > room ? room / abs(direction.x) : kFarClickUnits);
}

} // namespace petka::bubbles
