#include "games/adventures/model/fight/fight.h"

#include <algorithm>

namespace petka::adventures {
namespace {

constexpr Fixed kKeyAimReachUnits = 900;
constexpr Fixed kWipeReachUnits = 90;

/// Whether `way` is within 37 degrees of `direction`, which is a unit vector or zero.
bool isAhead(Vec way, Vec direction) {
    return dot(way, direction) > length(way) * 4 / 5;
}

} // namespace

void Fight::updateSecondPlayer(const SeatInput& input) {
    if (players.size() == 1) {
        if (!input.pressed.has(kFireButton) || terrain.at(players.front().centre) == Tile::Low)
            return;
        const Player first = players.front();
        players.push_back({.centre = beside(first.centre),
                           .health = partnerHealth_,
                           .graceSteps = first.graceSteps,
                           .weapon = first.weapon,
                           .gear = first.gear});
        partnerIdleSteps_ = 0;
        rescaleEnemies(1);
        report(Event::Kind::Joined, players.back().centre);
        return;
    }
    const bool idle = players.back().standing() && input.held.empty() && input.move == Vec{} &&
                      input.aim == Vec{} && !input.drag;
    partnerIdleSteps_ = idle ? std::min(partnerIdleSteps_ + 1, kPartnerIdleSteps) : 0;
    if (partnerIdleSteps_ == kPartnerIdleSteps && players.front().standing()) {
        partnerHealth_ = players.back().health;
        report(Event::Kind::Left, players.back().centre);
        players.pop_back();
        rescaleEnemies(2);
    }
}

void Fight::movePlayer(std::size_t index, SeatInput input, const Box& view, const Footing& footing) {
    Player& player = players[index];
    if (!player.standing())
        return;
    if (input.drag)
        *input.drag += view.corner();
    if (player.switchWeapon(input, abilities))
        report(Event::Kind::Switched, player.centre);
    if (player.dodge(input, abilities)) {
        report(Event::Kind::Dodged, player.centre);
        afterDodge(index);
    }
    if (aids[index].steadyHand)
        steadyAim(player, input);
    const bool keyAims =
        abilities.keyAims && input.held.has(kFireButton) && input.aim == Vec{} && !input.drag;
    const Enemy* target = keyAims ? enemyToAimAt(player, input.direction(), false) : nullptr;
    if (target != nullptr)
        input.aim = target->centre - player.centre;
    const bool helped = target != nullptr && !isAhead(input.aim, input.direction());
    const bool wasOnLow = terrain.at(player.centre) == Tile::Low;
    player.walk(input, abilities, terrain, footing);
    if (wasOnLow && terrain.at(player.centre) != Tile::Low)
        report(Event::Kind::Vaulted, player.centre);
    if (player.dodging() && abilities.dodgeWipesShots)
        wipeShots(player.centre, kWipeReachUnits);
    fire(index, input, helped ? kKeyAimRatePercent : 100);
}

void Fight::fire(std::size_t index, const SeatInput& input, int ratePercent) {
    Player& player = players[index];
    const std::vector<Bullet> volley = player.fire(input, abilities);
    if (volley.empty())
        return;
    player.coolingSteps = player.coolingSteps * 100 / rateOf(player) * 100 / ratePercent;
    for (Bullet bullet : enhanced(volley, player)) {
        bullet.owner = static_cast<int>(index);
        bullet.centre = terrain.endOfSight(player.centre, bullet.centre);
        if (bullets.size() < kMostOfEach)
            bullets.push_back(bullet);
    }
    report(Event::Kind::Fired, terrain.endOfSight(player.centre, volley.front().centre),
           static_cast<int>(player.weapon));
}

void Fight::steadyAim(Player& player, SeatInput& input) const {
    const Vec chosen = input.drag ? *input.drag - player.centre : input.aim;
    const bool fires = input.held.has(kFireButton) || input.drag || input.aim != Vec{};
    player.steadyFireSteps = fires ? kSteadyFireSteps : std::max(0, player.steadyFireSteps - 1);
    if (player.steadyFireSteps == 0)
        return;
    const Vec way = chosen == Vec{} ? aimAtEnemy(player, input.direction())
                                    : aimAtEnemy(player, withLength(chosen, 1), true);
    if (way == Vec{})
        return;
    input.aim = way;
    input.drag.reset();
}

// The best enemy is the nearest. An enemy that is ahead counts as nearer, so that a player can choose.
const Enemy* Fight::enemyToAimAt(const Player& player, Vec direction, bool onlyAhead) const {
    const Enemy* best = nullptr;
    std::optional<Fixed> least;
    for (const Enemy& enemy : enemies) {
        const Vec way = enemy.centre - player.centre;
        if (!enemy.canBeShot() || enemy.shielded || !within(way, {}, kKeyAimReachUnits))
            continue;
        const Fixed gap = length(way);
        const bool ahead = isAhead(way, direction);
        const Fixed remoteness = (ahead ? gap / 2 : gap) +
                                 (enemy.deflects(way, figuresOf(player.weapon).type) ? kKeyAimReachUnits : 0);
        if ((onlyAhead && !ahead) || (least && remoteness >= *least) ||
            !terrain.inSight(player.centre, enemy.centre))
            continue;
        least = remoteness;
        best = &enemy;
    }
    return best;
}

Vec Fight::aimAtEnemy(const Player& player, Vec direction, bool onlyAhead) const {
    const Enemy* enemy = enemyToAimAt(player, direction, onlyAhead);
    if (enemy == nullptr)
        return {};
    const Vec way = enemy->centre - player.centre;
    return way + enemy->velocity * (length(way) / abilities.bulletUnitsPerSecond / 2);
}

void Fight::bringPlayers(const Fight& earlier, Vec start) {
    aids = earlier.aids;
    partnerHealth_ = earlier.partnerHealth_;
    partnerIdleSteps_ = earlier.partnerIdleSteps_;
    players.clear();
    for (const Player& player : earlier.players)
        players.push_back({.centre = players.empty() ? start : beside(start),
                           .health = player.standing() ? player.health : kRevivedHealth,
                           .facing = {1, 0},
                           .graceSteps = kGraceSteps,
                           .weapon = player.weapon});
}

Vec Fight::beside(Vec point) const {
    const auto spotToward = [&](Cell side) {
        const Vec wanted = point + side.direction() * (2 * kPlayer.radiusUnits + 6);
        return terrain.pushedOut(terrain.endOfWalk(point, wanted), kPlayer.radiusUnits);
    };
    return spotToward(std::ranges::max({Cell{0, 1}, Cell{0, -1}, Cell{-1, 0}, Cell{1, 0}}, {},
                                       [&](Cell side) { return distance(spotToward(side), point); }));
}

bool Fight::anyoneStands() const {
    return std::ranges::any_of(players, &Player::standing);
}

Player* Fight::playerAt(Vec centre, Fixed radius) {
    const auto found =
        std::ranges::find_if(players, [&](const Player& player) { return player.touches(centre, radius); });
    return found == players.end() ? nullptr : &*found;
}

void Fight::revive() {
    for (Player& fallen : players) {
        if (fallen.standing())
            continue;
        const bool helped = playerAt(fallen.centre, kReviveReachUnits - kPlayer.radiusUnits) != nullptr;
        fallen.stepsHelped = std::max(0, fallen.stepsHelped + (helped ? 1 : -1));
        if (fallen.stepsHelped < kReviveSteps)
            continue;
        fallen.stepsHelped = 0;
        fallen.health = kRevivedHealth;
        fallen.graceSteps = 2 * kGraceSteps;
        report(Event::Kind::Revived, fallen.centre, kRevivedHealth);
    }
}

bool Fight::drink(Player& player, Vec cup) {
    const int gain = std::min(abilities.coffeeHealth, kPlayer.health - player.health);
    player.health += gain;
    if (gain > 0)
        report(Event::Kind::Drank, cup, gain);
    return gain > 0;
}

void Fight::drinkCoffee() {
    for (Coffee& coffee : coffees) {
        const bool drunk = std::ranges::any_of(players, [&](Player& player) {
            return player.touches(coffee.centre, kCoffeeRadiusUnits) && drink(player, coffee.centre);
        });
        coffee.stepsLeft = drunk ? 0 : coffee.stepsLeft - 1;
    }
    std::erase_if(coffees, [](const Coffee& coffee) { return coffee.stepsLeft <= 0; });
}

} // namespace petka::adventures
