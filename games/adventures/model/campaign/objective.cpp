#include "games/adventures/model/campaign/objective.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// The computer player fetches only what is this near, or kHurriedDetourUnits in a race against the bell.
constexpr Fixed kDetourUnits = 620;
constexpr Fixed kHurriedDetourUnits = 420;
constexpr int kThirstyHealth = 70;
/// After this long without progress, the computer player walks up to an enemy.
constexpr int kStalemateSteps = stepsInSeconds(6);

Objective walkTo(Vec spot) {
    return {{Cell::at(spot)}, spot};
}

/// Returns a weighted distance to the enemy. The enemy with the lowest value is attacked first.
Fixed rankOf(const Enemy& enemy, const Player& self, const Fight& seen) {
    Fixed gap = distance(enemy.centre, self.centre);
    if (seen.ward)
        gap = std::min(gap, distance(enemy.centre, seen.ward->centre));
    if (enemy.shielded || enemy.pose == Pose::Hidden)
        return gap + 1500;
    if (enemy.crowned)
        return gap / 3 + 120;
    if (enemy.kind->role == Kind::Role::Helper)
        return gap / 4 + 140;
    return enemy.isBoss() ? gap / 2 + 300 : gap;
}

template <typename Fits>
const Enemy* mostUrgent(const Player& self, const Fight& seen, Fits fits) {
    const Enemy* best = nullptr;
    for (const Enemy& enemy : seen.enemies)
        if ((best == nullptr || rankOf(enemy, self, seen) < rankOf(*best, self, seen)) && fits(enemy))
            best = &enemy;
    return best;
}

/// Tells which positions are worth a detour: nearby ones in the player's room or in an opened secret room. A
/// detour that has begun stays allowed, even if its path first leads farther away.
struct Detours {
    const Player& self;
    const StageRound& seen;
    std::optional<Vec> begun;

    bool allow(Vec point) const {
        const Plan& plan = seen.plan();
        const int room = plan.roomAt(Cell::at(point));
        const bool free = seen.lockedRoom() == Plan::kNoRoom;
        const bool opened = free && room != Plan::kNoRoom && plan.rooms[room].secret && !seen.isHidden(room);
        if (point == begun && (free || room == seen.lockedRoom()))
            return true;
        return within(point, self.centre, plan.bellSeconds > 0 ? kHurriedDetourUnits : kDetourUnits) &&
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
    std::erase_if(things, [&](Vec point) { return !detours.allow(point); });
    if (things.empty())
        return {};
    return std::ranges::min(
        things, {}, [&](Vec point) { return point == detours.begun ? 0 : distance(point, self.centre); });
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

/// Makes every enemy in the room a goal, so that the player does not waver between two ways round a table.
Objective towardAnyEnemy(const StageRound& seen) {
    Objective objective;
    for (const Enemy& enemy : seen.fight().enemies)
        if (enemy.room == seen.lockedRoom())
            objective.goals.push_back(Cell::at(enemy.centre));
    return objective;
}

Objective objectiveInFight(const Player& self, const StageRound& seen, int ageSteps) {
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
    const bool isNear = within(self.centre, quarry->centre, bestRangeOf(Weapon::Stapler));
    // Walking up to a shield gets nowhere either, so the player tries that and circling it in turns.
    const bool circles = quarry->kind->shieldInFront && seen.quietSteps() / kStalemateSteps % 2 == 1;
    const bool gettingNowhere =
        seen.quietSteps() > (isNear ? 2 : 1) * kStalemateSteps && !quarry->isBoss() && !circles;
    if (gettingNowhere && enemyToShoot(self, seen) == nullptr)
        return towardAnyEnemy(seen);
    if (gettingNowhere || !fight.terrain.inSight(self.centre, quarry->centre))
        return walkTo(quarry->centre);
    return {.quarry = quarry};
}

} // namespace

Objective chooseObjective(const Player& self, const StageRound& seen, int ageSteps,
                          std::optional<Vec> lastSpot) {
    const Detours detours{self, seen, lastSpot};
    if (const std::optional<Vec> thing = thingToFetch(self, seen, detours))
        return walkTo(*thing);
    if (seen.lockedRoom() != Plan::kNoRoom)
        return objectiveInFight(self, seen, ageSteps);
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
    // The stapler is put away at a greater distance than it is taken up, to avoid switching to and fro.
    const Fixed reach = self.weapon == Weapon::Stapler ? 340 : 200;
    const bool isNear = within(self.centre, enemy.centre, reach);
    if (isNear && seen.abilities.has(Weapon::Stapler))
        return Weapon::Stapler;
    for (const Weapon weapon : {Weapon::Planes, Weapon::Bands, Weapon::Chalk})
        if (seen.abilities.has(weapon))
            return weapon;
    return Weapon::Pen;
}

Fixed bestRangeOf(Weapon weapon) {
    return weapon == Weapon::Stapler || weapon == Weapon::Ruler || weapon == Weapon::Punch ? 250 : 380;
}

} // namespace petka::adventures
