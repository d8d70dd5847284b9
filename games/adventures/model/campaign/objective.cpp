#include "games/adventures/model/campaign/objective.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// It goes no farther than this out of its way, and in a hurry less.
constexpr Fixed kDetourUnits = 620;
constexpr Fixed kHurriedDetourUnits = 420;
constexpr int kThirstyHealth = 70;
/// When it has defeated nobody for this long, it closes in.
constexpr int kStalemateSteps = stepsInSeconds(6);

Objective walkTo(Vec spot) {
    return {{Cell::at(spot)}, spot};
}

/// The lower, the sooner it has to be dealt with.
Fixed leisure(const Enemy& enemy, const Player& self, const Fight& seen) {
    Fixed gap = distance(enemy.centre, self.centre);
    if (seen.ward)
        gap = std::min(gap, distance(enemy.centre, seen.ward->centre));
    if (enemy.shielded || enemy.pose == Pose::Hidden)
        return gap + 1500;
    if (enemy.kind->role == Kind::Role::Helper)
        return gap / 4 + 140;
    return enemy.isBoss() ? gap / 2 + 300 : gap;
}

template <typename Fits>
const Enemy* mostUrgent(const Player& self, const Fight& seen, Fits fits) {
    const Enemy* best = nullptr;
    for (const Enemy& enemy : seen.enemies)
        if ((best == nullptr || leisure(enemy, self, seen) < leisure(*best, self, seen)) && fits(enemy))
            best = &enemy;
    return best;
}

/// Tells which places are worth a detour: those that are near, and in the player's room or behind an open
/// wall of it. It keeps to a detour that it has begun, even if the way first leads farther off.
struct Detours {
    const Player& self;
    const StageRound& seen;
    std::optional<Vec> begun;

    bool allow(Vec place) const {
        const Plan& plan = seen.plan();
        const int room = plan.roomAt(Cell::at(place));
        const bool free = seen.lockedRoom() == Plan::kNoRoom;
        const bool opened = free && room != Plan::kNoRoom && plan.rooms[room].secret && !seen.isHidden(room);
        if (place == begun && (free || room == seen.lockedRoom()))
            return true;
        return within(place, self.centre, plan.bellSeconds > 0 ? kHurriedDetourUnits : kDetourUnits) &&
               (opened || room == plan.roomAt(Cell::at(self.centre)));
    }
};

std::optional<Vec> thingToFetch(const Player& self, const StageRound& seen, const Detours& detours) {
    const bool thirsty = self.health <= kThirstyHealth;
    std::vector<Vec> things;
    for (const Player& other : seen.fight().players)
        if (!other.standing())
            return other.centre;
    for (const Coffee& coffee : seen.fight().coffees)
        if (thirsty)
            things.push_back(coffee.centre);
    for (const Item& item : seen.items())
        if (item.type == Item::Type::Coffee
                ? thirsty
                : seen.lockedRoom() == Plan::kNoRoom || item.type == Item::Type::Clock)
            things.push_back(item.cell.centre());
    std::erase_if(things, [&](Vec place) { return !detours.allow(place); });
    if (things.empty())
        return {};
    return std::ranges::min(
        things, {}, [&](Vec place) { return place == detours.begun ? 0 : distance(place, self.centre); });
}

std::optional<Objective> crackToOpen(const StageRound& seen, const Detours& detours) {
    for (const Room& room : seen.plan().rooms) {
        for (const Cell crack : room.cracks) {
            for (const Cell side : kSides) {
                const Cell front = crack + side;
                if (seen.fight().terrain.at(crack) == Tile::Crack &&
                    seen.plan().terrain.at(front) != Tile::Wall && detours.allow(front.centre()))
                    return Objective{{front}, front.centre(), nullptr, crack.centre()};
            }
        }
    }
    return {};
}

/// Whichever is nearest on foot, so that it does not waver between two ways round a table.
Objective towardAnyEnemy(const StageRound& seen) {
    Objective objective;
    for (const Enemy& enemy : seen.fight().enemies)
        if (enemy.room == seen.lockedRoom())
            objective.goals.push_back(Cell::at(enemy.centre));
    return objective;
}

Objective errandInFight(const Player& self, const StageRound& seen, int ageSteps) {
    const Fight& fight = seen.fight();
    std::vector<Cell> stations = seen.goals();
    std::erase_if(stations, [&](Cell cell) {
        return seen.plan().roomAt(cell) != seen.lockedRoom() ||
               std::ranges::count(seen.plan().stations, cell) == 0;
    });
    const Enemy* quarry =
        mostUrgent(self, fight, [&](const Enemy& enemy) { return enemy.room == seen.lockedRoom(); });
    if (!stations.empty() && (!fight.ward || quarry == nullptr))
        return {stations};
    if (quarry == nullptr)
        return {};
    if (quarry->kind->touch == Kind::Touch::Caught)
        return walkTo(
            fight.terrain.endOfWalk(quarry->centre, quarry->centre + travel(quarry->velocity, ageSteps)));
    const bool isNear = within(self.centre, quarry->centre, rangeOf(Weapon::Stapler));
    const bool gettingNowhere = seen.quietSteps() > (isNear ? 2 : 1) * kStalemateSteps && !quarry->isBoss();
    if (gettingNowhere && enemyToShoot(self, seen) == nullptr)
        return towardAnyEnemy(seen);
    if (gettingNowhere || !fight.terrain.inSight(self.centre, quarry->centre))
        return walkTo(quarry->centre);
    return {.quarry = quarry};
}

} // namespace

Objective errandFor(const Player& self, const StageRound& seen, int ageSteps, std::optional<Vec> lastSpot) {
    const Detours detours{self, seen, lastSpot};
    if (const std::optional<Vec> thing = thingToFetch(self, seen, detours))
        return walkTo(*thing);
    if (seen.lockedRoom() != Plan::kNoRoom)
        return errandInFight(self, seen, ageSteps);
    return crackToOpen(seen, detours).value_or(Objective{seen.goals()});
}

const Enemy* enemyToShoot(const Player& self, const StageRound& seen) {
    return mostUrgent(self, seen.fight(), [&](const Enemy& enemy) {
        return enemy.canBeShot() && !enemy.shielded && seen.view().contains(enemy.centre) &&
               seen.fight().terrain.inSight(self.centre, enemy.centre);
    });
}

Weapon weaponAgainst(const Enemy& enemy, const Player& self, const Fight& seen) {
    for (const Weapon weapon : {Weapon::Laser, Weapon::Ruler})
        if (enemy.kind->shieldInFront && seen.abilities.has(weapon))
            return weapon;
    // It keeps the stapler a little longer than it would take it up, so as not to switch to and fro.
    const Fixed reach = self.weapon == Weapon::Stapler ? 340 : 200;
    const bool isNear = within(self.centre, enemy.centre, reach);
    return isNear && seen.abilities.has(Weapon::Stapler) ? Weapon::Stapler : Weapon::Pen;
}

Fixed rangeOf(Weapon weapon) {
    return weapon == Weapon::Stapler || weapon == Weapon::Ruler ? 250 : 380;
}

} // namespace petka::adventures
