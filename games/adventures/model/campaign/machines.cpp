#include "games/adventures/model/campaign/machines.h"

namespace petka::adventures {
namespace {

struct MachineFigures {
    Hazard::Type type;
    int cycleSteps;
    int warningSteps;
    int activeSteps; ///< Unused for a car, whose time follows from its lane's length.
    int damage;
};

/// Indexed by Machine.
constexpr std::array<MachineFigures, 3> kMachines{
    {{Hazard::Type::Car, stepsInMs(5400), stepsInMs(1200), 0, 40},
     {Hazard::Type::Sparks, stepsInMs(3900), stepsInMs(900), stepsInMs(700), 25},
     {Hazard::Type::Press, stepsInMs(3000), stepsInMs(900), stepsInMs(300), 35}}};

/// The strips are divided into this many groups, which become dangerous in turn.
constexpr int kTurns = 3;
constexpr Fixed kStripRadiusUnits = 34;
constexpr Fixed kCarLengthUnits = 80;
constexpr Fixed kCarUnitsPerSecond = 640;

/// Turns a hazard that covers a whole lane into a car that drives along the lane.
Hazard drivenAlong(Hazard lane, bool backward) {
    const Vec start = backward ? lane.to : lane.from;
    const Vec way = (backward ? lane.from : lane.to) - start;
    lane.from = start;
    lane.to = start + withLength(way, kCarLengthUnits);
    lane.velocity = withLength(way, kCarUnitsPerSecond);
    lane.activeSteps =
        std::max(1, ((length(way) - kCarLengthUnits) * kStepsPerSecond / kCarUnitsPerSecond).whole());
    return lane;
}

} // namespace

void runMachines(const Plan& plan, int step, const Box& view, Fight& fight) {
    const MachineFigures& machine = kMachines[static_cast<std::size_t>(plan.machine)];
    const int turnSteps = machine.cycleSteps / kTurns;
    if (step % turnSteps != 0)
        return;
    for (std::size_t index = step / turnSteps % kTurns; index < plan.strips.size(); index += kTurns) {
        const Hazard hazard{machine.type,
                            plan.strips[index].first.centre(),
                            plan.strips[index].last.centre(),
                            kStripRadiusUnits,
                            machine.warningSteps,
                            machine.activeSteps,
                            machine.damage};
        if (view.grown(2 * kTileUnits).contains(hazard.nearestTo(view.centre())))
            fight.addHazard(plan.machine == Machine::Traffic ? drivenAlong(hazard, index % 2 == 1) : hazard);
    }
}

Gust gustAt(const Plan& plan, int step) {
    constexpr std::array<Vec, 4> kDirections{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const int steps = step % kGustCycleSteps - (kGustCycleSteps - kGustWarningSteps - kGustSteps);
    if (plan.weather != Weather::Windy || steps < 0)
        return {};
    return {kDirections[step / kGustCycleSteps % kDirections.size()], steps >= kGustWarningSteps, steps};
}

} // namespace petka::adventures
