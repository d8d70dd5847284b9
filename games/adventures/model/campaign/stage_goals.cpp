#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/model/campaign/ways.h"

#include <algorithm>

namespace petka::adventures {

void StageRound::takeItems() {
    const auto taken = std::ranges::find_if(items_, [&](const Item& item) {
        return std::ranges::any_of(fight_.players, [&](Player& player) {
            return player.touches(item.cell.centre(), kItemRadiusUnits) && take(item, player);
        });
    });
    if (taken != items_.end())
        items_.erase(taken);
}

// Returns false if the item stays on the map, as coffee does for a player at full health.
bool StageRound::take(const Item& item, Player& player) {
    const Vec at = item.cell.centre();
    switch (item.type) {
    case Item::Type::Coffee: return fight_.drink(player, at);
    case Item::Type::Card:
        ++cards_;
        fight_.report(Event::Kind::Took, at);
        break;
    case Item::Type::Weapon:
        fight_.abilities.add(plan().weaponToFind);
        for (Player& each : fight_.players)
            each.weapon = plan().weaponToFind;
        fight_.report(Event::Kind::TookWeapon, at, static_cast<int>(plan().weaponToFind));
        break;
    case Item::Type::Clock:
        stepsToBell_ += stepsInSeconds(kClockSeconds);
        fight_.report(Event::Kind::TookClock, at, kClockSeconds);
        break;
    case Item::Type::Secret: fight_.report(Event::Kind::FoundSecret, at, kSecretPoints); break;
    }
    return true;
}

void StageRound::unlockDoors() {
    constexpr Fixed kDoorReachUnits = 50;
    for (const Player& player : fight_.players) {
        for (const Vec direction : kCompass) {
            const Cell door = Cell::at(player.centre + direction * kDoorReachUnits);
            if (cards_ == 0 || lockedRoom_ != Plan::kNoRoom || fight_.terrain.at(door) != Tile::LockedDoor)
                continue;
            --cards_;
            unlock(fight_.terrain, door);
            fight_.report(Event::Kind::Unlocked, door.centre());
        }
    }
}

void StageRound::workStations() {
    const bool uploads = plan().duty == Duty::Upload;
    for (std::size_t station = 0; station < stationSteps_.size(); ++station) {
        const Cell cell = plan().stations[station];
        const int room = plan().roomAt(cell);
        const bool worked =
            uploads ? room == lockedRoom_ && pendingStation(room) == station
                    : fight_.playerAt(cell.centre(), kStationRadiusUnits - kPlayer.radiusUnits) != nullptr;
        if (!worked || stationSteps_[station] == stepsFor(plan().duty))
            continue;
        if (uploads && !fight_.ward)
            fight_.ward = Ward{cell.centre()};
        if (++stationSteps_[station] < stepsFor(plan().duty))
            continue;
        if (uploads)
            fight_.ward.reset();
        fight_.report(Event::Kind::StationDone, cell.centre(), kStationPoints);
    }
}

Fixed StageRound::progress(std::size_t station) const {
    return Fixed::ratio(stationSteps_[station], stepsFor(plan().duty));
}

int StageRound::stationsDone() const {
    return static_cast<int>(std::ranges::count(stationSteps_, stepsFor(plan().duty)));
}

int StageRound::progressPercent() const {
    const std::optional<Cell>& exit = plan().exit;
    if (!stationSteps_.empty() || !exit)
        return 100 * stationsDone() / std::max(1, static_cast<int>(stationSteps_.size()));
    const int whole = std::max(1, plan().wayOut.tiles(plan().start));
    return 100 * (whole - std::min(whole, plan().wayOut.tiles(Cell::at(fight_.leader().centre)))) / whole;
}

std::optional<std::size_t> StageRound::pendingStation(int room) const {
    for (std::size_t station = 0; station < stationSteps_.size(); ++station)
        if (stationSteps_[station] < stepsFor(plan().duty) && plan().roomAt(plan().stations[station]) == room)
            return station;
    return {};
}

bool StageRound::exitOpen() const {
    return plan().task != Task::Stay && stationsDone() == std::ssize(stationSteps_) &&
           lockedRoom_ == Plan::kNoRoom &&
           (plan().task == Task::Leave ||
            std::ranges::count(rooms_, RoomState::Phase::Cleared, &RoomState::phase) == std::ssize(rooms_));
}

std::vector<Cell> StageRound::goals() const {
    std::vector<Cell> cells;
    for (std::size_t station = 0; station < stationSteps_.size(); ++station)
        if (progress(station) < 1)
            cells.push_back(plan().stations[station]);
    for (const Item& item : items_)
        if (item.type == Item::Type::Card || item.type == Item::Type::Weapon)
            cells.push_back(item.cell);
    for (std::size_t index = 0; index < rooms_.size() && plan().task != Task::Leave; ++index) {
        const Room& room = plan().rooms[index];
        if (rooms_[index].phase == RoomState::Phase::Waiting && !(room.posts.empty() && room.waves.empty()))
            cells.push_back(room.posts.empty() ? room.cells[room.cells.size() / 2] : room.posts.front().cell);
    }
    if (const std::optional<Cell>& exit = plan().exit; exit && exitOpen())
        cells.push_back(*exit);
    return cells;
}

} // namespace petka::adventures
