#include "games/adventures/model/round.h"

#include <algorithm>
#include <functional>

namespace petka::adventures {

void Round::fight(Events& events) {
    moveEnemies(events);
    // Bullets act first, so that an enemy killed in this step does no damage in it.
    moveBullets(events);
    spillFolders();
    meetPlayer(events);
    drinkCoffee(events);
    cast_.eachKind([](auto& kind) { std::erase_if(kind, std::not_fn(&Enemy::alive)); });
}

void Round::moveEnemies(Events& events) {
    cast_.eachKind([&](auto& kind) {
        for (auto& enemy : kind)
            enemy.move(player_.centre);
    });
    for (const Pen& pen : cast_.pens) {
        if (const std::optional<Bullet> shot = pen.shot()) {
            cast_.enemyShots.push_back(*shot);
            events.push_back({Event::Kind::PenFired, shot->centre});
        }
    }
    if (!cast_.boss)
        return;
    Boss& boss = *cast_.boss;
    if (boss.move(random_))
        addEnemy(boss.centre, true);
    if (const std::vector<Bullet> enemyShots = boss.volley(player_.centre); !enemyShots.empty()) {
        cast_.enemyShots.insert(cast_.enemyShots.end(), enemyShots.begin(), enemyShots.end());
        events.push_back({Event::Kind::Volley, boss.centre});
    } else if (boss.angrySteps % kVolleySteps == 1) {
        events.push_back({Event::Kind::Signalled, boss.centre});
    }
}

void Round::moveBullets(Events& events) {
    const Box range = view().grown(kBullet.radiusUnits);
    for (std::vector<Bullet>* shots : {&cast_.bullets, &cast_.enemyShots}) {
        std::ranges::for_each(*shots, &Bullet::fly);
        std::erase_if(*shots, [&](const Bullet& shot) { return !range.contains(shot.centre); });
    }
    const std::vector<Enemy*> enemies = cast_.enemies();
    for (auto bullet = cast_.bullets.begin(); bullet != cast_.bullets.end();) {
        const bool spent =
            std::ranges::any_of(enemies, [&](Enemy* enemy) { return strike(*enemy, *bullet, events); });
        bullet = spent ? cast_.bullets.erase(bullet) : std::next(bullet);
    }
}

bool Round::strike(Enemy& enemy, Bullet& bullet, Events& events) {
    if (!enemy.alive() || !within(bullet.centre, enemy.centre, kBullet.radiusUnits + enemy.breed.radiusUnits))
        return false;
    enemy.health -= bullet.damage;
    events.push_back({Event::Kind::Struck, bullet.centre});
    if (enemy.alive())
        return true;
    status_.score += enemy.breed.points;
    events.push_back({Event::Kind::Killed, enemy.centre, enemy.breed.points});
    if (random_.chance(mode_.coffeeChancePercent))
        cast_.coffees.push_back({room().clamp(enemy.centre)});
    return bullet.pierces-- == 0;
}

// The papers come out on the far side, and so never on top of the player.
void Round::spillFolders() {
    for (const Folder& folder : cast_.folders) {
        const Vec away = withLength(folder.centre - player_.centre, folder.breed.radiusUnits);
        for (int paper = 0; paper < kPapersInFolder && !folder.alive(); ++paper) {
            const int side = paper - kPapersInFolder / 2;
            cast_.papers.push_back({{scaled(kPaper), folder.centre + away + across(away) * side * 3 / 2}});
        }
    }
}

bool Round::hurtPlayer(Vec from, const Breed& breed, Events& events) {
    if (!player_.touches(from, breed.radiusUnits))
        return false;
    const std::optional<int> cost = player_.hurt(breed.damage);
    if (cost)
        events.push_back({*cost > 0 ? Event::Kind::Hurt : Event::Kind::Parried, from, *cost});
    return cost.has_value();
}

void Round::meetPlayer(Events& events) {
    if (cast_.boss && !cast_.boss->alive())
        return;
    cast_.eachKind([&](auto& kind) {
        for (Enemy& enemy : kind)
            if (enemy.alive() && hurtPlayer(enemy.centre, enemy.breed, events))
                enemy.health = 0;
    });
    if (cast_.boss)
        hurtPlayer(cast_.boss->centre, cast_.boss->breed, events);
    std::erase_if(cast_.enemyShots,
                  [&](const Bullet& shot) { return hurtPlayer(shot.centre, scaled(kEnemyShot), events); });
}

void Round::drinkCoffee(Events& events) {
    for (Coffee& coffee : cast_.coffees) {
        --coffee.stepsLeft;
        const int gain = std::min(kCoffeeHealth, kPlayer.health - player_.health);
        if (gain == 0 || player_.health == 0 || !player_.touches(coffee.centre, kCoffeeRadiusUnits))
            continue;
        player_.health += gain;
        coffee.stepsLeft = 0;
        events.push_back({Event::Kind::Drank, coffee.centre, gain});
    }
    std::erase_if(cast_.coffees, [](const Coffee& coffee) { return coffee.stepsLeft <= 0; });
}

} // namespace petka::adventures
