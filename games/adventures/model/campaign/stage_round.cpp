#include "games/adventures/model/campaign/stage_round.h"

#include <algorithm>
#include <utility>

namespace petka::adventures {
namespace {

/// In each step the view moves by this fraction of the distance to its target.
constexpr Fixed kViewEase = Fixed::ratio(1, 36);
/// The players stay this far inside the view.
constexpr Fixed kViewMarginUnits = 90;
constexpr int kSpreadSteps = 4;
constexpr Fixed kShoveUnits = 2;

/// Returns the view's centre on one axis: the nearest to `wanted` that keeps it within `low` and `high`.
Fixed framed(Fixed wanted, Fixed low, Fixed high, Fixed size) {
    return high - low <= size ? (low + high) / 2 : std::clamp(wanted, low + size / 2, high - size / 2);
}

} // namespace

StageRound::StageRound(const Stage& stage, Seed seed, const Perks& perks)
    : StageRound(readPlan(stage), seed, perks) {}

StageRound::StageRound(Plan laidOut, Seed seed, const Perks& perks)
    : plan_(std::make_shared<const Plan>(std::move(laidOut))), perks_(perks), fight_(plan_->terrain, seed),
      rooms_(plan_->rooms.size()), items_(plan_->items), stationSteps_(plan_->stations.size()),
      checkpoint_(plan_->start), stepsToBell_(stepsInSeconds(plan_->bellSeconds)), seed_(seed) {
    fight_.scaling = kStageScaling;
    fight_.scaling.damagePercent = plan().damagePercent;
    if (plan().conditions.measure) // Luck has no part in a measured try.
        fight_.scaling.coffeeChancePercent = 0;
    fight_.players = {{.centre = plan().start.centre(), .facing = {1, 0}}};
    if (const std::optional<Cell>& colleague = plan().colleague)
        fight_.ward = Ward{colleague->centre()};
    equip();
    for (int index = 0; index < std::ssize(rooms_); ++index)
        resetRoom(index);
    follow(1);
}

void StageRound::equip() {
    fight_.abilities = perks_.abilities();
    fight_.abilities.fires = !plan().conditions.has(Twist::TiedHands);
    fight_.abilities.shotScale = plan().conditions.has(Twist::Giant) ? kGiantShotScale : 1;
    for (const Weapon weapon : plan().weapons)
        fight_.abilities.add(weapon);
    if (std::ranges::count(items_, Item::Type::Weapon, &Item::type) <
        std::ranges::count(plan().items, Item::Type::Weapon, &Item::type))
        fight_.abilities.add(plan().weaponToFind);
    if (plan().secret != nullptr && tally_.secrets > 0 && fight_.build.held().empty())
        fight_.build.take(*plan().secret);
    fight_.abilities.add(fight_.build);
}

Events StageRound::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    if (falling()) {
        if (--fallSteps_ == 0)
            returnToCheckpoint();
        return std::exchange(fight_.events, {});
    }
    const bool wasOpen = exitOpen();
    fight_.arena =
        lockedRoom_ == Plan::kNoRoom ? view().grown(3 * kTileUnits) : plan().rooms[lockedRoom_].bounds;
    drift();
    movePlayers(input);
    moveColleague();
    if (!isAtRest())
        runMachines(plan(), status_.steps, view(), fight_);
    closeIn(plan(), status_.steps, fight_);
    fight_.advance();
    spreadOut();
    takeItems();
    unlockDoors();
    workStations();
    enterRooms();
    for (int index = 0; index < std::ssize(rooms_); ++index)
        if (rooms_[index].phase == RoomState::Phase::Fighting)
            runRoom(index);
    if (exitOpen() && !wasOpen)
        fight_.report(Event::Kind::ExitOpened);
    countEvents();
    if (std::ranges::count(fight_.events, Event::Kind::FoundSecret, &Event::kind) > 0)
        equip();
    moveCheckpoint();
    follow(kViewEase);
    conclude();
    return std::exchange(fight_.events, {});
}

void StageRound::movePlayers(Input input) {
    for (SeatInput& seat : input.seats)
        if (plan().conditions.hiccupsAt(status_.steps))
            seat.tap(kDodgeButton);
    const std::size_t formerPlayers = fight_.players.size();
    if (!plan().conditions.measure)
        fight_.updateSecondPlayer(input[Seat::Second]);
    fullBossHealth_ = rescaledHealth(fullBossHealth_, formerPlayers, fight_.players.size());
    const Vec wind = gust().blowing ? gust().direction * kGustUnitsPerSecond : Vec{};
    for (std::size_t index = 0; index < fight_.players.size(); ++index) {
        const Cell cell = Cell::at(fight_.players[index].centre);
        const Vec other = fight_.players[fight_.players.size() - 1 - index].centre;
        fight_.movePlayer(index, input.seats[index], view(),
                          {boxAround(other, kTetherUnits), wind + plan().beltAt(cell) * kBeltUnitsPerSecond,
                           plan().isWet(cell)});
    }
}

// The colleague follows the nearest player, and in a fight hides behind their back.
void StageRound::moveColleague() {
    if (!plan().colleague || !fight_.ward)
        return;
    Ward& colleague = *fight_.ward;
    const Player leader = std::ranges::min(fight_.players, {}, [&](const Player& player) {
        return distance(player.centre, colleague.centre) + (player.standing() ? 0 : Fields::kFarthest);
    });
    const bool hiding = lockedRoom_ != Plan::kNoRoom;
    Vec spot = hiding ? fight_.terrain.endOfWalk(leader.centre,
                                                 leader.centre - leader.facing * kColleagueDistanceUnits)
                      : leader.centre;
    colleague.velocity = {};
    if (within(colleague.centre, spot, hiding ? Ward::kRadiusUnits + 8 : kColleagueDistanceUnits))
        return;
    if (!fight_.terrain.canWalk(colleague.centre, spot)) {
        colleaguePaths_.compute(fight_.terrain, {Cell::at(spot)});
        spot = colleaguePaths_.waypoint(fight_.terrain, colleague.centre);
    }
    colleague.velocity = withLength(spot - colleague.centre, kColleagueUnitsPerSecond);
    colleague.centre =
        fight_.terrain.pushedOut(colleague.centre + travel(colleague.velocity), Ward::kRadiusUnits);
}

void StageRound::drift() {
    const Gust now = gust();
    if (now.direction != Vec{} && now.steps == 0)
        fight_.report(Event::Kind::Gust);
    fight_.wind = now.blowing ? now.direction * kGustOnShots : Vec{};
    for (Enemy& enemy : fight_.enemies) {
        const Vec push = plan().beltAt(Cell::at(enemy.centre)) * kBeltUnitsPerSecond +
                         (now.blowing ? now.direction * kGustUnitsPerSecond * 2 / 3 : Vec{});
        if (push != Vec{} && enemy.isLoose())
            enemy.centre = fight_.terrain.pushedOut(enemy.centre + travel(push), enemy.breed.radiusUnits);
    }
}

// Enemies that follow one path would otherwise merge into one.
void StageRound::spreadOut() {
    if (status_.steps % kSpreadSteps != 0)
        return;
    for (Enemy& enemy : fight_.enemies) {
        if (!enemy.isLoose() || enemy.pose != Pose::Moving)
            continue;
        for (const Enemy& other : fight_.enemies) {
            if (&other == &enemy ||
                !within(enemy.centre, other.centre, enemy.breed.radiusUnits + other.breed.radiusUnits))
                continue;
            const Vec away =
                enemy.centre == other.centre ? kCompass[enemy.tag % 8] : enemy.centre - other.centre;
            enemy.centre = fight_.terrain.pushedOut(enemy.centre + withLength(away, kShoveUnits),
                                                    enemy.breed.radiusUnits);
        }
    }
}

// The view shows as much as it can of a locked, a watched or a semester's room, and otherwise follows the
// players.
void StageRound::follow(Fixed share) {
    const Vec middle = (fight_.players.front().centre + fight_.players.back().centre) / 2;
    const int index = lockedRoom_ == Plan::kNoRoom ? plan().roomAt(Cell::at(middle)) : lockedRoom_;
    const bool whole =
        index != Plan::kNoRoom && (index == lockedRoom_ || plan().rooms[index].rule == Room::Rule::Watched ||
                                   plan().task == Task::Stay);
    const Box frame = whole ? plan().rooms[index].bounds.grown(kTileUnits) : fight_.terrain.floor();
    const Vec wanted{framed(middle.x, frame.left, frame.right, kStageViewUnits.x),
                     framed(middle.y, frame.top - kTileUnits / 4, frame.bottom, kStageViewUnits.y)};
    viewCentre_ += (wanted - viewCentre_) * share;
    for (const Player& player : fight_.players)
        viewCentre_ =
            boxAround(player.centre, kStageViewUnits / 2).grown(-kViewMarginUnits).clamp(viewCentre_);
}

void StageRound::countEvents() {
    status_.score += pointsIn(fight_.events);
    ++quietSteps_;
    for (const Event& event : fight_.events) {
        using enum Event::Kind;
        tally_.hits += event.kind == Hurt ? 1 : 0;
        tally_.secrets += event.kind == FoundSecret ? 1 : 0;
        tally_.trapped += event.kind == Trapped ? 1 : 0;
        tally_.vaults += event.kind == Vaulted ? 1 : 0;
        // Stations and secrets stay done after a fall, so their points are kept too.
        checkpointScore_ += event.kind == StationDone || event.kind == FoundSecret ? event.amount : 0;
        tally_.wardHits += event.kind == WardHurt ? 1 : 0;
        if (event.kind == Killed || event.kind == DoorsShut || event.kind == StationDone ||
            event.kind == Unlocked)
            quietSteps_ = 0;
    }
}

// The checkpoint is the last plain floor tile that the leading player has stood on in a cleared room.
void StageRound::moveCheckpoint() {
    const Cell cell = Cell::at(fight_.leader().centre);
    const int index = plan().roomAt(cell);
    if (lockedRoom_ == Plan::kNoRoom && index != Plan::kNoRoom &&
        rooms_[index].phase == RoomState::Phase::Cleared &&
        (plan().symbolAt(cell) == '.' || plan().symbolAt(cell) == ',')) {
        checkpoint_ = cell;
        checkpointScore_ = status_.score;
    }
}

void StageRound::conclude() {
    const bool bellRings = bellIsSet() && --stepsToBell_ == 0;
    const bool hitOnce =
        plan().conditions.has(Twist::OneLife) && tally_.hits > fight_.sharedAids().extraLives();
    const std::optional<Cell>& exit = plan().exit;
    const bool atExit = exit && fight_.playerAt(exit->centre(), kItemRadiusUnits) != nullptr &&
                        (!fight_.ward || within(fight_.ward->centre, exit->centre(), kColleagueExitUnits));
    if (exitOpen() && (atExit || !exit)) {
        status_.outcome = Outcome::Won;
        fight_.clearEnemies();
        fight_.report(Event::Kind::Won, fight_.players.front().centre);
    } else if (bellRings || hitOnce || !fight_.anyoneStands() || (fight_.ward && fight_.ward->health == 0)) {
        fall();
    }
}

void StageRound::fall() {
    ++tally_.falls;
    --triesLeft_;
    const Vec at =
        fight_.ward && fight_.ward->health == 0 ? fight_.ward->centre : fight_.players.front().centre;
    fight_.report(triesLeft() == 0 ? Event::Kind::Lost : Event::Kind::Fell, at);
    if (triesLeft() == 0)
        status_.outcome = Outcome::Lost;
    else
        fallSteps_ = kFallSteps;
}

// Cleared rooms and finished stations stay as they are. Every other room starts over.
void StageRound::returnToCheckpoint() {
    if (lockedRoom_ != Plan::kNoRoom)
        setDoors(std::exchange(lockedRoom_, Plan::kNoRoom), Tile::Door);
    fight_.clearEnemies();
    fight_.bullets.clear();
    for (Player& player : fight_.players)
        player = {.centre = checkpoint(),
                  .facing = player.facing,
                  .graceSteps = kGraceSteps,
                  .weapon = player.weapon};
    if (fight_.players.size() > 1)
        fight_.players.back().centre = fight_.beside(checkpoint());
    fight_.ward = plan().colleague ? std::optional(Ward{checkpoint()}) : std::nullopt;
    for (int index = 0; index < std::ssize(rooms_); ++index) {
        if (rooms_[index].phase == RoomState::Phase::Cleared)
            continue;
        restockRoom(index);
        resetRoom(index);
    }
    for (std::size_t station = 0; station < stationSteps_.size(); ++station)
        stationSteps_[station] = progress(station) == 1 ? stationSteps_[station] : 0;
    status_.score = checkpointScore_;
    stepsToBell_ = stepsInSeconds(plan().bellSeconds);
    follow(1);
    fight_.report(Event::Kind::Returned, checkpoint());
}

StageRound StageRound::withNewTries() const {
    StageRound next = *this;
    next.status_.outcome = Outcome::Playing;
    next.triesLeft_ = fullTries();
    next.returnToCheckpoint();
    next.fight_.events.clear();
    return next;
}

Result StageRound::result() const {
    Result result = Result::ofOneSide(status_, {{"hits", tally_.hits},
                                                {"falls", tally_.falls},
                                                {"secrets", tally_.secrets},
                                                {"meetings", tally_.meetings},
                                                {"trapped", tally_.trapped},
                                                {"vaults", tally_.vaults},
                                                {"ward-hits", tally_.wardHits},
                                                {"stations", stationsDone()},
                                                {"progress", progressPercent()}});
    result.outOfTime = status_.outcome == Outcome::Lost && bellIsSet() && stepsToBell_ == 0;
    if (status_.outcome == Outcome::Lost && !plan().conditions.measure)
        result.secondChance = {.state = stateOf(withNewTries())};
    return result;
}

} // namespace petka::adventures
