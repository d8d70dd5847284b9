#include "games/bubbles/model/court/traveller.h"

namespace petka::bubbles {

Fixed Ground::nearestTo(Fixed x) const {
    return std::clamp(x, path.left + kCellUnits / 2, path.right - kCellUnits / 2);
}

bool Traveller::touches(Vec centre, Fixed radius) const {
    const Box spine{man.x, kTourGroundUnits - kTravellerHeadUnits, man.x, kTourGroundUnits};
    const Fixed reach = radius + kTravellerReachUnits;
    return abs(centre.x - man.x) <= reach && within(centre, spine.clamp(centre), reach);
}

void Traveller::walk(Fixed pace, const Ground& ground, Fixed gust, int steps) {
    const Fixed wanted = pace * kManUnitsPerSecond + gust * kGustOnTravellerUnitsPerSecond;
    const Fixed grip = travel(kGripOnIceUnitsPerSecondSquared, steps);
    const bool onIce =
        std::ranges::any_of(ground.ice, [&](const Stretch& ice) { return ice.contains(man.x); });
    speed = onIce ? std::clamp(wanted, speed - grip, speed + grip) : wanted;
    const Fixed reached = man.x + travel(speed, steps);
    man.x = ground.nearestTo(reached);
    if (man.x != reached)
        speed = 0;
}

void Traveller::fields(Fields saved) {
    man.fields(saved["man"], kTourAir);
    saved["speed"].number(speed, -1000, 1000);
    saved["pointer"].point(pointer);
    quiver.fields(saved["quiver"]);
    streak.fields(saved["streak"]);
    saved["hits"].number(hits, 0, kMostSteps);
    saved["dazedSteps"].number(dazedSteps, 0, stepsInSeconds(60));
    saved["safeSteps"].number(safeSteps, 0, stepsInSeconds(60));
    saved["tripleSteps"].number(tripleSteps, 0, stepsInSeconds(60));
    saved["shielded"].flag(shielded);
}

} // namespace petka::bubbles
