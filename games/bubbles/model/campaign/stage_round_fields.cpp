// The saved state of a stage.
#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {
namespace {

/// Every balloon of the largest wave may split into eight, or burst into as many needles.
constexpr std::size_t kMostInAir = 10 * Plan::kMostInWave;

} // namespace

void Tally::fields(Fields saved) {
    saved["hits"].number(hits, 0, kMostLives);
    saved["misses"].number(misses, 0, kMostSteps);
    saved["darts"].number(darts, 0, kMostSteps);
    saved["gifts"].number(gifts, 0, kMostSteps);
    saved["chain"].number(chain, 0, kMostSteps);
}

void StageRound::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    air_.terrain.fields(saved["terrain"]);
    saved["balloons"].list(air_.balloons, kMostInAir);
    saved["darts"].list(air_.darts, kMostInAir);
    saved["missiles"].list(air_.missiles, kMostInAir);
    saved["gifts"].list(air_.gifts, kMostInAir);
    if (air_.boss)
        air_.boss->fields(saved["boss"]);
    traveller_.fields(saved["traveller"]);
    streak_.fields(saved["streak"]);
    tally_.fields(saved["tally"]);
    saved["wave"].number(wave_, 1, static_cast<int>(plan().waves.size()));
    saved["stepsLeft"].number(stepsLeft_, plan().trickShot() ? 0 : 1, kMostSteps);
    saved["balloonsMade"].number(balloonsMade_, 0, kMostPoints);
    saved["popped"].number(popped_, 0, kMostPoints);
    chains_.fields(saved["chains"]);
    saved.require(!air_.boss || air_.boss->weakPointsLost() == wave_ - 1);
}

} // namespace petka::bubbles
