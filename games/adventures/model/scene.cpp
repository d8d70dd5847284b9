#include "games/adventures/model/scene.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace petka::adventures {

std::vector<const Enemy*> Cast::enemies() const {
    std::vector<const Enemy*> all;
    all.reserve(books.size() + papers.size() + 1);
    for (const Book& book : books)
        all.push_back(&book);
    for (const Paper& paper : papers)
        all.push_back(&paper);
    if (boss)
        all.push_back(&*boss);
    return all;
}

Scene::Scene(const Mode& mode, Seed seed, const Checkpoint& from) : mode_(mode), random_(seed) {
    enter(from);
}

void Scene::enter(const Checkpoint& checkpoint) {
    checkpoint_ = checkpoint;
    status_.score = checkpoint.points;
    player_ = {.centre = level().start, .health = checkpoint.health};
    cast_ = {};
    viewTop_ = level().heightUnits - kViewUnits.y;
    levelSteps_ = 0;
    enemiesToCome_ = level().enemies * mode_.enemyPercent / 100;
    stepsToSpawn_ = kOpeningSteps;
    if (checkpoint.level == kExamLevel) {
        Breed breed = scaled(kBoss);
        breed.health = breed.health * mode_.bossHealthPercent / 100;
        cast_.boss = Boss{{breed, {level().start.x, kBossPosts.front().y}}};
    }
}

Breed Scene::scaled(Breed breed) const {
    breed.unitsPerSecond = breed.unitsPerSecond * mode_.speedPercent / 100;
    breed.damage = breed.damage * mode_.damagePercent / 100;
    return breed;
}

Box Scene::room() const {
    const Box floor = level().floor.grown(-kPlayer.radiusUnits);
    return {floor.left, std::max(floor.top, viewTop_ + kPlayer.radiusUnits), floor.right,
            std::min(floor.bottom, view().bottom - kBrinkUnits)};
}

int Scene::enemiesLeft() const {
    return enemiesToCome_ + static_cast<int>(cast_.books.size() + cast_.papers.size());
}

Fixed Scene::peril() const {
    return viewTop_ == 0 ? Fixed(0)
                         : std::clamp<Fixed>(1 - (view().bottom - player_.centre.y) / kWarningUnits, 0, 1);
}

Events Scene::step(Input input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    ++levelSteps_;
    const bool wasOpen = exitOpen();
    viewTop_ = std::max<Fixed>(0, viewTop_ - travel(kScrollUnitsPerSecond));
    if (input.drag)
        input.drag->y += viewTop_;
    player_.walk(input, room());
    if (const std::optional<Bullet> bullet = player_.fire(input)) {
        cast_.bullets.push_back(*bullet);
        events.push_back({Event::Kind::Fired, bullet->centre});
    }
    spawn();
    moveEnemies(events);
    // Bullets act first, so that an enemy killed in this step does no damage in it.
    moveBullets(events);
    meetPlayer(events);
    drinkCoffee(events);
    std::erase_if(cast_.books, std::not_fn(&Enemy::alive));
    std::erase_if(cast_.papers, std::not_fn(&Enemy::alive));
    if (exitOpen() && !wasOpen)
        events.push_back({Event::Kind::ExitOpened});
    conclude(events);
    return events;
}

void Scene::addEnemy(Vec centre, bool brood) {
    const bool book = random_.chance(50);
    Breed breed = scaled(book ? kBook : kPaper);
    breed.points = brood ? 0 : breed.points;
    if (book)
        cast_.books.push_back({{breed, centre}});
    else
        cast_.papers.push_back({{breed, centre}});
}

void Scene::spawn() {
    const int present = enemiesLeft() - enemiesToCome_;
    if (enemiesToCome_ == 0 || present >= level().enemiesAtOnce + mode_.extraAtOnce || --stepsToSpawn_ > 0)
        return;
    stepsToSpawn_ = kSpawnSteps;
    --enemiesToCome_;
    const Fixed above = viewTop_ - 2 * kBook.radiusUnits;
    addEnemy(random_.pointIn({level().floor.left, above, level().floor.right, above}), false);
}

void Scene::moveEnemies(Events& events) {
    for (Book& book : cast_.books)
        book.move(player_.centre);
    for (Paper& paper : cast_.papers)
        paper.move(player_.centre);
    if (!cast_.boss)
        return;
    Boss& boss = *cast_.boss;
    if (boss.move(random_))
        addEnemy(boss.centre, true);
    if (const std::vector<Bullet> marks = boss.volley(player_.centre); !marks.empty()) {
        cast_.marks.insert(cast_.marks.end(), marks.begin(), marks.end());
        events.push_back({Event::Kind::Volley, boss.centre});
    } else if (boss.angrySteps % kVolleySteps == 1) {
        events.push_back({Event::Kind::Signalled, boss.centre});
    }
}

void Scene::moveBullets(Events& events) {
    const Box range = view().grown(kBullet.radiusUnits);
    for (std::vector<Bullet>* shots : {&cast_.bullets, &cast_.marks}) {
        std::ranges::for_each(*shots, &Bullet::fly);
        std::erase_if(*shots, [&](const Bullet& shot) { return !range.contains(shot.centre); });
    }
    std::erase_if(cast_.bullets, [&](const Bullet& bullet) {
        const auto struck = [&](Enemy& enemy) { return strike(enemy, bullet, events); };
        return std::ranges::any_of(cast_.books, struck) || std::ranges::any_of(cast_.papers, struck) ||
               (cast_.boss && struck(*cast_.boss));
    });
}

bool Scene::strike(Enemy& enemy, const Bullet& bullet, Events& events) {
    if (!enemy.alive() || !within(bullet.centre, enemy.centre, kBullet.radiusUnits + enemy.breed.radiusUnits))
        return false;
    enemy.health -= kBullet.damage;
    events.push_back({Event::Kind::Struck, bullet.centre});
    if (enemy.alive())
        return true;
    status_.score += enemy.breed.points;
    events.push_back({Event::Kind::Killed, enemy.centre, enemy.breed.points});
    if (random_.chance(mode_.coffeeChancePercent))
        cast_.coffees.push_back({room().clamp(enemy.centre)});
    return true;
}

bool Scene::hurtPlayer(Vec from, const Breed& breed, Events& events) {
    if (!player_.touches(from, breed.radiusUnits) || !player_.hurt(breed.damage))
        return false;
    events.push_back({Event::Kind::Hurt, from, breed.damage});
    return true;
}

void Scene::meetPlayer(Events& events) {
    if (cast_.boss && !cast_.boss->alive())
        return;
    const auto crash = [&](Enemy& enemy) {
        if (enemy.alive() && hurtPlayer(enemy.centre, enemy.breed, events))
            enemy.health = 0;
    };
    std::ranges::for_each(cast_.books, crash);
    std::ranges::for_each(cast_.papers, crash);
    if (cast_.boss)
        hurtPlayer(cast_.boss->centre, cast_.boss->breed, events);
    std::erase_if(cast_.marks,
                  [&](const Bullet& mark) { return hurtPlayer(mark.centre, scaled(kMark), events); });
}

void Scene::drinkCoffee(Events& events) {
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

void Scene::conclude(Events& events) {
    if (cast_.boss && !cast_.boss->alive()) {
        status_.outcome = Outcome::Won;
        events.push_back({Event::Kind::Won, cast_.boss->centre});
    } else if (player_.health == 0 || player_.centre.y > view().bottom) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Lost, player_.centre});
    } else if (exitOpen() && level().exit.contains(player_.centre)) {
        enter({checkpoint_.level + 1, player_.health, status_.score});
        events.push_back({Event::Kind::Entered});
    }
}

} // namespace petka::adventures
