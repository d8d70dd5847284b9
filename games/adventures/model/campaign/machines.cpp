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
constexpr int kClosingWarningSteps = stepsInMs(1200);
constexpr int kClosedSteps = stepsInSeconds(60);
constexpr int kClosingDamage = 25;
constexpr int kLeastOpenTiles = 3;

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

// Of every three lines, two are columns and one is a row, since rooms are wider than they are tall.
Box openArea(const Plan& plan, int step) {
    constexpr std::array kSidesInTurn{0, 2, 1, 0, 2, 3}; // Indices into kSides.
    Box open = plan.rooms[plan.roomAt(plan.start)].bounds;
    for (int line = 0; line < step / plan.closingSteps; ++line) {
        const Cell side = kSides[kSidesInTurn[line % kSidesInTurn.size()]];
        if ((side.column != 0 ? open.right - open.left : open.bottom - open.top) <=
            kLeastOpenTiles * kTileUnits)
            continue;
        open = {open.left + (side.column < 0 ? kTileUnits : 0), open.top + (side.row < 0 ? kTileUnits : 0),
                open.right - (side.column > 0 ? kTileUnits : 0),
                open.bottom - (side.row > 0 ? kTileUnits : 0)};
    }
    return open;
}

void closeIn(const Plan& plan, int step, Fight& fight) {
    if (plan.closingSteps == 0 || step % plan.closingSteps != 0)
        return;
    const Box before = openArea(plan, step - 1).grown(-kTileUnits / 2);
    const Box after = openArea(plan, step).grown(-kTileUnits / 2);
    const Vec from{after.right < before.right ? before.right : before.left,
                   after.bottom < before.bottom ? before.bottom : before.top};
    const Vec to{after.left > before.left ? before.left : before.right,
                 after.top > before.top ? before.top : before.bottom};
    if (after.centre() != before.centre())
        fight.addHazard({Hazard::Type::Sparks, from, to, kStripRadiusUnits, kClosingWarningSteps,
                         kClosedSteps, kClosingDamage});
}

Gust gustAt(const Plan& plan, int step) {
    constexpr std::array<Vec, 4> kDirections{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const int steps = step % kGustCycleSteps - (kGustCycleSteps - kGustWarningSteps - kGustSteps);
    if (!plan.isWindy() || steps < 0)
        return {};
    return {kDirections[step / kGustCycleSteps % kDirections.size()], steps >= kGustWarningSteps, steps};
}

} // namespace petka::adventures
