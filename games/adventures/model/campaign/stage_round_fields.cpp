// The saved state of a stage.
#include "games/adventures/model/campaign/stage_round.h"

#include <algorithm>

namespace petka::adventures {
namespace {

constexpr std::size_t kMostTiles = std::size_t{kLongestSide} * kLongestSide;

/// Saves or loads the tiles that have been broken or unlocked. `whole` is the terrain at the start.
void terrainFields(const Terrain& whole, Terrain& terrain, Fields saved) {
    const auto canGo = [&](Cell cell) {
        return breaks(whole.at(cell)) || whole.at(cell) == Tile::LockedDoor;
    };
    std::vector<Cell> gone = whole.cells();
    std::erase_if(gone, [&](Cell cell) { return !canGo(cell) || terrain.at(cell) == whole.at(cell); });
    saved.list(gone, kMostTiles);
    if (!saved.loading())
        return;
    for (const Cell cell : whole.cells())
        terrain.set(cell, whole.at(cell));
    for (const Cell cell : gone) {
        saved.require(canGo(cell));
        terrain.set(cell, remainsOf(whole.at(cell)));
    }
}

} // namespace

void RoomState::fields(Fields saved) {
    saved["phase"].choice(phase, {"waiting", "watching", "fighting", "cleared"});
    saved["wavesSent"].number(wavesSent, 0, kMostSteps);
    saved["pauseSteps"].number(pauseSteps, 0, kMostSteps);
}

void Tally::fields(Fields saved) {
    saved["hits"].number(hits, 0, kMostSteps);
    saved["falls"].number(falls, 0, kMostSteps);
    saved["secrets"].number(secrets, 0, kMostSteps);
    saved["meetings"].number(meetings, 0, kMostSteps);
    saved["trapped"].number(trapped, 0, kMostSteps);
    saved["vaults"].number(vaults, 0, kMostSteps);
    saved["wardHits"].number(wardHits, 0, kMostSteps);
}

void StageRound::fields(Fields saved) {
    status_.fields(saved["status"]);
    perks_.fields(saved["perks"]);
    tally_.fields(saved["tally"]);
    saved["rooms"].array(rooms_, &RoomState::fields);
    saved["stations"].array(stationSteps_,
                            [&](int& steps, Fields each) { each.number(steps, 0, stepsFor(plan().duty)); });
    saved["items"].list(items_, plan().items.size(), [&](Item& item, Fields each) {
        item.cell.fields(each);
        const auto planned = std::ranges::find(plan().items, item.cell, &Item::cell);
        each.require(planned != plan().items.end());
        item.type = planned->type;
    });
    terrainFields(plan().terrain, fight_.terrain, saved["goneTiles"]);
    fight_.fields(saved["fight"]);
    saved["viewCentre"].point(viewCentre_);
    checkpoint_.fields(saved["checkpoint"]);
    saved["checkpointScore"].number(checkpointScore_, 0, status_.score);
    saved["lockedRoom"].number(lockedRoom_, Plan::kNoRoom, static_cast<int>(rooms_.size()) - 1);
    saved["fullBossHealth"].number(fullBossHealth_, 0, kMostSteps);
    saved["cards"].number(cards_, 0, static_cast<int>(plan().items.size()));
    saved["stepsToBell"].number(stepsToBell_, 0, kMostSteps);
    saved["fallSteps"].number(fallSteps_, 0, kFallSteps);
    saved["quietSteps"].number(quietSteps_, 0, kMostSteps);
    saved["triesLeft"].number(triesLeft_, status_.over() ? 0 : 1, fullTries());
    saved.require(plan().terrain.at(checkpoint_) == Tile::Floor);
    if (!saved.loading())
        return;
    equip();
    if (lockedRoom_ != Plan::kNoRoom)
        setDoors(lockedRoom_, Tile::ShutDoor);
}

} // namespace petka::adventures
