#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/model/round.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// The upgrades lie in whichever row is farther from the player, so that none is taken by accident.
constexpr Fixed kUpperRowUnits = 290;
constexpr Fixed kLowerRowUnits = 550;
constexpr Fixed kGiftsApartUnits = 310;
constexpr Fixed kOutOfSightUnits = 64;
/// An enemy that appears in view keeps this far from every player, if a few random tries find such a point.
constexpr Fixed kElbowRoomUnits = 380;
constexpr int kEntranceTries = 8;

} // namespace

Wave Round::currentWave() const {
    if (mode_.resit)
        return waveNumbered(waveNumber_);
    return {level().enemies * mode_.enemyPercent / 100, level().enemiesAtOnce + mode_.extraAtOnce,
            checkpoint_.level == kExamLevel};
}

void Round::beginWave() {
    setScene();
    levelSteps_ = 0;
    enemiesToCome_ = currentWave().enemies;
    stepsToSpawn_ = kOpeningSteps;
    if (!currentWave().boss)
        return;
    Enemy boss = fight_.makeEnemy(screen::kKind, kBossStart);
    boss.health = boss.breed.health = boss.breed.health * mode_.bossHealthPercent / 100;
    // In the resit a player may stand anywhere, so the boss is announced.
    boss.arrivalSteps = mode_.resit ? 2 * kArrivalSteps : 0;
    fight_.add(boss);
}

const Kind& Round::nextKind() {
    const auto comes = [&](int percent) { return percent > 0 && fight_.random.chance(percent); };
    if (comes(currentWave().penPercent))
        return pen::kKind;
    if (comes(currentWave().folderPercent))
        return folder::kKind;
    return comes(50) ? book::kKind : paper::kKind;
}

Vec Round::entrance() {
    const Box outside = view().grown(kOutOfSightUnits);
    const Box& floor = level().floor;
    if (!mode_.resit || fight_.random.chance(40))
        return fight_.random.pointIn({floor.left, outside.top, floor.right, outside.top});
    const Fixed side = fight_.random.chance(50) ? outside.left : outside.right;
    return fight_.random.pointIn({side, floor.top, side, floor.bottom});
}

// No enemy goes through a wall: one whose entrance is behind a wall is announced just inside that wall.
void Round::spawn() {
    if (enemiesToCome_ == 0 || fight_.minions() >= currentWave().atOnce || --stepsToSpawn_ > 0)
        return;
    stepsToSpawn_ = currentWave().spawnSteps;
    --enemiesToCome_;
    Enemy enemy = fight_.makeEnemy(nextKind(), {});
    for (int tries = 0; tries < kEntranceTries; ++tries) {
        enemy.centre = fight_.terrain.pushedOut(entrance(), enemy.breed.radiusUnits);
        enemy.arrivalSteps = view().grown(enemy.breed.radiusUnits).contains(enemy.centre) ? kArrivalSteps : 0;
        if (enemy.arrivalSteps == 0 || fight_.playerAt(enemy.centre, kElbowRoomUnits) == nullptr)
            break;
    }
    fight_.add(enemy);
}

void Round::goOnWithResit() {
    if (!cleared() || !fight_.anyoneStands())
        return;
    if (gifts_.empty()) {
        const bool low = fight_.targetFrom(view().centre()).y > (kUpperRowUnits + kLowerRowUnits) / 2;
        const bool wounded = std::ranges::any_of(
            fight_.players, [](const Player& each) { return each.health < kPlayer.health; });
        Vec point{view().centre().x - kGiftsApartUnits, low ? kUpperRowUnits : kLowerRowUnits};
        for (const Upgrade upgrade : player().gear.offer(wounded, fight_.random)) {
            gifts_.push_back({point, upgrade});
            point.x += kGiftsApartUnits;
        }
        fight_.enemyShots.clear();
        fight_.report(Event::Kind::WaveCleared);
        stepsToSpawn_ = kOpeningSteps;
    }
    // With two players, one may stand where an upgrade appears, so they get a moment to step off.
    stepsToSpawn_ = std::max(0, stepsToSpawn_ - 1);
    if (fight_.players.size() > 1 && stepsToSpawn_ > 0)
        return;
    const auto taken = std::ranges::find_if(gifts_, [&](const Gift& gift) {
        return fight_.playerAt(gift.centre, kUpgradeRadiusUnits) != nullptr;
    });
    if (taken == gifts_.end())
        return;
    for (Player& each : fight_.players)
        each.take(taken->upgrade);
    fight_.report(Event::Kind::Upgraded, taken->centre);
    gifts_.clear();
    waveNumber_ = std::min(kLastWave, waveNumber_ + 1);
    beginWave();
}

} // namespace petka::adventures
