#include "games/adventures/model/round.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// The upgrades lie in whichever row is farther from the player, so that none is taken by accident.
constexpr Fixed kUpperRowUnits = 290;
constexpr Fixed kLowerRowUnits = 550;
constexpr Fixed kGiftsApartUnits = 310;

} // namespace

void Round::begin(const Wave& wave) {
    wave_ = wave;
    levelSteps_ = 0;
    enemiesToCome_ = wave.enemies;
    stepsToSpawn_ = kOpeningSteps;
    if (!wave.boss)
        return;
    Breed breed = scaled(kBoss);
    breed.health = breed.health * mode_.bossHealthPercent / 100;
    // In the resit the player may stand anywhere, so the boss comes in from outside.
    const Vec start =
        mode_.resit ? Vec{level().start.x, -breed.radiusUnits} : Vec{level().start.x, kBossPosts.front().y};
    cast_.boss = Boss{{breed, start}};
}

Breed Round::scaled(Breed breed) const {
    breed.unitsPerSecond = breed.unitsPerSecond * mode_.speedPercent / 100 * wave_.speedPercent / 100;
    breed.health = breed.health * wave_.healthPercent / 100;
    breed.damage = breed.damage * mode_.damagePercent / 100;
    return breed;
}

void Round::addEnemy(Vec centre, bool minion) {
    const auto bred = [&](Breed breed) {
        breed.points = minion ? 0 : breed.points;
        return Enemy{scaled(breed), centre};
    };
    const auto comes = [&](int percent) { return !minion && percent > 0 && random_.chance(percent); };
    if (comes(wave_.penPercent))
        cast_.pens.push_back({bred(kPen)});
    else if (comes(wave_.folderPercent))
        cast_.folders.push_back({{bred(kFolder)}});
    else if (random_.chance(50))
        cast_.books.push_back({bred(kBook)});
    else
        cast_.papers.push_back({bred(kPaper)});
}

Vec Round::entrance() {
    const Box outside = view().grown(2 * kBook.radiusUnits);
    const Box& floor = level().floor;
    if (!mode_.resit || random_.chance(40))
        return random_.pointIn({floor.left, outside.top, floor.right, outside.top});
    const Fixed side = random_.chance(50) ? outside.left : outside.right;
    return random_.pointIn({side, floor.top, side, floor.bottom});
}

void Round::spawn() {
    if (enemiesToCome_ == 0 || cast_.minions() >= wave_.atOnce || --stepsToSpawn_ > 0)
        return;
    stepsToSpawn_ = wave_.spawnSteps;
    --enemiesToCome_;
    addEnemy(entrance(), false);
}

void Round::goOnWithResit(Events& events) {
    if (cast_.boss && !cast_.boss->alive())
        cast_.boss.reset();
    if (!cleared() || player_.health == 0)
        return;
    if (cast_.gifts.empty()) {
        const bool low = player_.centre.y > (kUpperRowUnits + kLowerRowUnits) / 2;
        Vec place{view().centre().x - kGiftsApartUnits, low ? kUpperRowUnits : kLowerRowUnits};
        for (const Upgrade upgrade : player_.gear.offer(player_.health < kPlayer.health, random_)) {
            cast_.gifts.push_back({place, upgrade});
            place.x += kGiftsApartUnits;
        }
        cast_.enemyShots.clear();
        events.push_back({Event::Kind::WaveCleared});
    }
    const auto taken = std::ranges::find_if(
        cast_.gifts, [&](const Gift& gift) { return player_.touches(gift.centre, kUpgradeRadiusUnits); });
    if (taken == cast_.gifts.end())
        return;
    player_.take(taken->upgrade);
    events.push_back({Event::Kind::Upgraded, taken->centre});
    cast_.gifts.clear();
    begin(waveNumbered(++waveNumber_));
}

} // namespace petka::adventures
