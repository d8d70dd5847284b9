#include "games/adventures/model/campaign/stage_round.h"

#include <algorithm>
#include <utility>

namespace petka::adventures {
namespace {

/// A player has entered a room when they are this far past its doors.
constexpr Fixed kThresholdUnits = 44;
constexpr int kArrivalTries = 14;
/// The enemies of a wave start at different ages, so that they do not all attack in step.
constexpr int kLargestHeadStartSteps = stepsInSeconds(1);

} // namespace

void StageRound::resetRoom(int index) {
    const Room& room = plan().rooms[index];
    rooms_[index] = {room.hostile() ? RoomState::Phase::Waiting : RoomState::Phase::Cleared};
    if (room.rule == Room::Rule::Watched) {
        rooms_[index].phase = RoomState::Phase::Watching;
        sendPosts(index);
    }
}

// Puts back the boxes, printers, coffee and clocks that the map has in the room, and takes away the coffee
// that enemies dropped. Cards, weapons and secrets stay with the players, so they are not put back.
void StageRound::restockRoom(int index) {
    for (const Cell cell : plan().rooms[index].cells)
        fight_.terrain.set(cell, plan().terrain.at(cell));
    for (const Item& item : plan().items) {
        const bool usedUp = item.type == Item::Type::Coffee || item.type == Item::Type::Clock;
        if (usedUp && plan().roomAt(item.cell) == index &&
            std::ranges::count(items_, item.cell, &Item::cell) == 0)
            items_.push_back(item);
    }
    std::erase_if(fight_.coffees,
                  [&](const Coffee& coffee) { return plan().roomAt(Cell::at(coffee.centre)) == index; });
}

void StageRound::enterRooms() {
    const auto spotted = std::ranges::find(fight_.events, Event::Kind::Spotted, &Event::kind);
    const int alarmed = spotted == fight_.events.end() ? Plan::kNoRoom : spotted->amount;
    for (const Player& player : fight_.players) {
        const int index = plan().roomAt(Cell::at(player.centre));
        if (index == Plan::kNoRoom || lockedRoom_ != Plan::kNoRoom ||
            fight_.terrain.at(player.centre) != Tile::Floor)
            continue;
        const auto isPast = [&](Cell door) {
            return !door.box().grown(kThresholdUnits).contains(player.centre);
        };
        if (rooms_[index].phase == RoomState::Phase::Watching && index == alarmed) {
            ++tally_.meetings;
            std::erase_if(fight_.enemies, [&](const Enemy& enemy) { return enemy.room == index; });
            beginFight(index, Cell::at(player.centre).centre());
        } else if (rooms_[index].phase == RoomState::Phase::Waiting &&
                   std::ranges::all_of(plan().rooms[index].doors, isPast)) {
            beginFight(index, player.centre);
            sendPosts(index);
        }
    }
}

void StageRound::beginFight(int index, Vec entered) {
    rooms_[index].phase = RoomState::Phase::Fighting;
    if (plan().task != Task::Stay)
        sendLeader(index);
    if (plan().rooms[index].rule == Room::Rule::Open)
        return;
    lockedRoom_ = index;
    fullBossHealth_ = 0;
    setDoors(index, Tile::ShutDoor);
    // Bring the players and the ward inside, and remove any enemy that stands in a door.
    for (Player& player : fight_.players) {
        if (plan().roomAt(Cell::at(player.centre)) != index)
            player.centre = fight_.beside(entered);
        while (player.gear.count(Upgrade::Shield) <
               (perks_.has(Perk::CribSheet) ? 1 : 0) + fight_.build[Trait::Shields])
            player.gear.add(Upgrade::Shield);
    }
    if (fight_.ward && plan().roomAt(Cell::at(fight_.ward->centre)) != index)
        fight_.ward->centre = fight_.beside(entered);
    std::erase_if(fight_.enemies,
                  [&](const Enemy& enemy) { return fight_.terrain.at(enemy.centre) == Tile::ShutDoor; });
    fight_.report(Event::Kind::DoorsShut, entered);
}

void StageRound::setDoors(int index, Tile tile) {
    for (const std::vector<Cell>* openings : {&plan().rooms[index].doors, &plan().rooms[index].cracks})
        for (const Cell cell : *openings)
            if (fight_.terrain.at(cell) == (tile == Tile::Door ? Tile::ShutDoor : Tile::Door))
                fight_.terrain.set(cell, tile);
}

void StageRound::send(Enemy enemy, int index, Random& random) {
    enemy.room = index;
    enemy.age = enemy.isBoss() ? 0 : random.below(kLargestHeadStartSteps);
    fight_.add(enemy);
}

void StageRound::sendPosts(int index) {
    for (const Room::Post& post : plan().rooms[index].posts) {
        Enemy enemy = fight_.makeEnemy(*post.kind, post.cell.centre());
        if (!post.kind->lurks)
            enemy.arrivalSteps = enemy.isBoss() ? 2 * kArrivalSteps : kArrivalSteps;
        send(enemy, index, fight_.random);
    }
}

void StageRound::sendLeader(int index) {
    const Room& room = plan().rooms[index];
    if (room.leader == nullptr)
        return;
    Kind stronger = *room.leader;
    stronger.breed.health = std::max(kLeastLeaderHealth, kLeaderHealthFactor * stronger.breed.health);
    stronger.breed.radiusUnits = stronger.breed.radiusUnits * kLeaderSizePercent / 100;
    stronger.breed.points = kLeaderPoints;
    Enemy leader = fight_.makeEnemy(stronger, arrivalSpot(room));
    leader.kind = room.leader;
    leader.crowned = true;
    leader.arrivalSteps = 2 * kArrivalSteps;
    send(leader, index, fight_.random);
}

const Enemy* StageRound::leaderOf(int room) const {
    const auto found = std::ranges::find_if(
        fight_.enemies, [room](const Enemy& enemy) { return enemy.crowned && enemy.room == room; });
    return found == fight_.enemies.end() ? nullptr : &*found;
}

// After its last wave a room repeats its waves, whose enemies then give no points.
void StageRound::sendWave(int index) {
    const Room& room = plan().rooms[index];
    const std::size_t number = rooms_[index].wavesSent++;
    for (const Kind* kind : room.waves[number % room.waves.size()]) {
        Enemy enemy = fight_.makeEnemy(*kind, arrivalSpot(room));
        enemy.arrivalSteps = kArrivalSteps;
        enemy.breed.points = number < room.waves.size() ? enemy.breed.points : 0;
        send(enemy, index, fight_.random);
    }
}

// The seed alone decides where a scheduled wave appears, so it is the same for every player.
void StageRound::sendWaveOnSchedule(int index) {
    const Room& room = plan().rooms[index];
    const std::size_t number = rooms_[index].wavesSent++;
    Random random(seedOfItem(seedOfItem(seed_, index), number), Stream::Arrivals);
    const Box open = plan().closingSteps > 0 ? openArea(plan(), status_.steps) : room.bounds;
    std::vector<Cell> floor = room.cells;
    std::erase_if(floor, [&](Cell cell) {
        return plan().terrain.at(cell) != Tile::Floor || plan().symbolAt(cell) == '!' ||
               !open.contains(cell.centre());
    });
    random.shuffle(floor);
    const Room::Wave& wave = room.waves[number % room.waves.size()];
    for (std::size_t each = 0; each < std::min(wave.size(), floor.size()); ++each) {
        Enemy enemy = fight_.makeEnemy(*wave[each], floor[each].centre());
        enemy.arrivalSteps = kArrivalSteps;
        send(enemy, index, random);
    }
}

Vec StageRound::arrivalSpot(const Room& room) {
    Vec best = room.cells.front().centre();
    Fixed leastFault = 2 * Fields::kFarthest;
    for (int tries = 0; tries < kArrivalTries; ++tries) {
        const Cell cell = fight_.random.pick(room.cells);
        const Vec spot = cell.centre();
        if (fight_.terrain.at(cell) != Tile::Floor || plan().symbolAt(cell) == '!' ||
            !fight_.paths().reach(cell))
            continue;
        const bool taken = std::ranges::count(fight_.enemies, spot, &Enemy::centre) > 0;
        const Fixed fault =
            abs(distance(spot, fight_.targetFrom(spot)) - kArrivalDistanceUnits) + (taken ? 300 : 0);
        if (fault < leastFault) {
            leastFault = fault;
            best = spot;
        }
    }
    return best;
}

int StageRound::enemiesIn(int index) const {
    return static_cast<int>(std::ranges::count_if(fight_.enemies, [&](const Enemy& enemy) {
        return enemy.room == index && enemy.kind->role != Kind::Role::Lookout;
    }));
}

// Waves keep coming while a station of the room is not done, or its ringleader stands. The ringleader's
// defeat ends the fight, as that of the last boss does.
void StageRound::runRoom(int index) {
    RoomState& state = rooms_[index];
    const Room& room = plan().rooms[index];
    // A wall that is broken in a fight stays shut until the fight is over.
    if (index == lockedRoom_)
        setDoors(index, Tile::ShutDoor);
    if (plan().waveSteps > 0 && !room.waves.empty()) {
        if (state.pauseSteps++ % plan().waveSteps == 0)
            sendWaveOnSchedule(index);
        return;
    }
    const bool led = leaderOf(index) != nullptr;
    const int left = enemiesIn(index) - (led ? 1 : 0);
    const bool pending = led || pendingStation(index).has_value();
    const bool wavesLeft =
        (room.leader == nullptr || plan().task == Task::Stay) && state.wavesSent < std::ssize(room.waves);
    const bool moreToCome = wavesLeft || (pending && !room.waves.empty());
    // An open room sends no waves after players who have left it.
    const bool attended = std::ranges::any_of(
        fight_.players, [&](const Player& player) { return room.bounds.contains(player.centre); });
    fullBossHealth_ = std::max(fullBossHealth_, bossHealth());
    const bool headless = fullBossHealth_ > 0 ? fight_.boss() == nullptr : room.leader != nullptr;
    if (moreToCome && attended && left <= kStragglers && ++state.pauseSteps >= kWavePauseSteps) {
        state.pauseSteps = 0;
        sendWave(index);
        // In a semester a ringleader makes a room harder, so it comes with the last wave and cuts none short.
        if (plan().task == Task::Stay && state.wavesSent == std::ssize(room.waves))
            sendLeader(index);
    } else if (!moreToCome && !pending && (left == 0 || headless)) {
        clearRoom(index);
    }
}

void StageRound::clearRoom(int index) {
    rooms_[index].phase = RoomState::Phase::Cleared;
    if (index != lockedRoom_)
        return;
    setDoors(std::exchange(lockedRoom_, Plan::kNoRoom), Tile::Door);
    fullBossHealth_ = 0;
    std::erase_if(fight_.enemies, [&](const Enemy& enemy) { return enemy.room == index; });
    fight_.enemyShots.clear();
    std::erase_if(fight_.hazards,
                  [this](const Hazard& hazard) { return !hazard.hurtsBothSides() || isAtRest(); });
    if (fight_.ward)
        fight_.ward->health = std::min(Ward::kHealth, fight_.ward->health + kColleagueRecovery);
    fight_.report(Event::Kind::RoomCleared, fight_.players.front().centre);
}

int StageRound::countLeft(bool (*counts)(const Kind&)) const {
    if (lockedRoom_ == Plan::kNoRoom)
        return 0;
    auto left = std::ranges::count_if(
        fight_.enemies, [&](const Enemy& enemy) { return enemy.room == lockedRoom_ && counts(*enemy.kind); });
    const std::vector<Room::Wave>& waves = plan().rooms[lockedRoom_].waves;
    for (std::size_t wave = rooms_[lockedRoom_].wavesSent; wave < waves.size(); ++wave)
        left += std::ranges::count_if(waves[wave], [&](const Kind* kind) { return counts(*kind); });
    return static_cast<int>(left);
}

int StageRound::enemiesLeft() const {
    return countLeft([](const Kind& kind) {
        return kind.touch != Kind::Touch::Caught && kind.role != Kind::Role::Lookout;
    });
}

int StageRound::pagesLeft() const {
    return countLeft([](const Kind& kind) { return kind.touch == Kind::Touch::Caught; });
}

int StageRound::bossHealth() const {
    int health = 0;
    for (const Enemy& enemy : fight_.enemies)
        health += enemy.isBoss() ? std::min(enemy.health + enemy.reserve, Enemy::kMostOnBar) : 0;
    return health;
}

std::optional<Fixed> StageRound::bossShare() const {
    if (lockedRoom_ == Plan::kNoRoom || fullBossHealth_ == 0)
        return {};
    return Fixed::ratio(bossHealth(), fullBossHealth_);
}

bool StageRound::isHidden(int room) const {
    return room != Plan::kNoRoom && plan().rooms[room].secret &&
           std::ranges::all_of(plan().rooms[room].cracks,
                               [&](Cell crack) { return fight_.terrain.at(crack) == Tile::Crack; });
}

} // namespace petka::adventures
