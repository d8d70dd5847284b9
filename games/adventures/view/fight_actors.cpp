// How a FightPainter follows the enemies from frame to frame, so that they flinch and die in view.
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {
namespace {

/// The least radius for the effects of a boss's death, since its last part may be small.
constexpr double kLeastDeathUnits = 110;

std::optional<BossRole> roleOf(const Kind& kind) {
    const std::vector<QPointF> wounds{{-0.5, -0.55}, {0.55, 0.45}};
    if (&kind == &calculus::kKind)
        return BossRole{PHRASE("Adventures", "Calculus"),
                        PHRASE("Adventures", "Everyone has a limit. Let us find yours!"), 0xB478FF,
                        Downfall::Whirl, wounds};
    if (&kind == &recursion::kKind)
        return BossRole{PHRASE("Adventures", "Recursion"),
                        PHRASE("Adventures", "To beat me, you must first beat me!"), 0xFF5D6C,
                        Downfall::Burst, wounds};
    if (&kind == &network::kKind)
        return BossRole{PHRASE("Adventures", "The Network"),
                        PHRASE("Adventures", "Your connection will be closed!"), 0x37C8FF, Downfall::BlinkOut,
                        wounds};
    if (&kind == &committee::kKind)
        return BossRole{PHRASE("Adventures", "The Committee"),
                        PHRASE("Adventures", "We have just a few small questions…"), 0xFFB02E,
                        Downfall::Topple, wounds};
    return {};
}

} // namespace

void FightPainter::follow(const Enemy& enemy, const Fight& fight) {
    const auto [place, isNew] = actors_.try_emplace(enemy.tag, Actor{enemy});
    Actor& actor = place->second;
    if (std::optional<BossRole> role = isNew ? roleOf(*enemy.kind) : std::nullopt) {
        role->plastered = false;
        role->burns = enemy.kind == &calculus::kKind || enemy.kind == &network::kKind;
        actor.act = std::make_unique<BossAct>(std::move(*role), effects_);
    }
    if (enemy.health < actor.enemy.health) {
        actor.jolt.strike(toPoint(withLength(enemy.centre - fight.leader().centre, 10)));
        if (actor.act)
            actor.act->flinch();
    } else if (enemy.pose != actor.enemy.pose && actor.enemy.pose == Pose::Hidden) {
        actor.jolt.squash();
    }
    actor.enemy = enemy;
    if (actor.act)
        actor.act->follow(toPoint(enemy.centre), enemy.breed.radiusUnits.real(), phaseOf(enemy));
}

// An enemy also goes when its room starts again, which is no death.
void FightPainter::bury(Actor actor, const Fight& fight) {
    const QPointF at = toPoint(actor.enemy.centre);
    if (!lastKill_)
        return;
    if (actor.act && fight.boss() == nullptr && !dyingBoss_) {
        actor.enemy.health = 0;
        actor.enemy.shielded = false;
        actor.act->die(kLeastDeathUnits);
        effects_.stain(at, 130, kScorch);
        dyingBoss_ = std::move(actor);
    } else if (actor.act) {
        effects_.blast(at, 2 * actor.enemy.breed.radiusUnits.real(), actor.act->role().colour);
    } else {
        effects_.animate(0.16, [at, enemy = actor.enemy](Canvas& canvas, double t) {
            const Posed posed(
                canvas, at, {.stretch = QSizeF(1, 1) * (1.15 + 0.35 * t), .flash = 1, .opacity = 1 - t * t});
            paintEnemy(canvas, enemy);
        });
    }
}

void FightPainter::advance(double seconds, const Fight& fight) {
    effects_.advance(seconds);
    sinceSplash_ += seconds;
    for (Hero& hero : heroes_)
        hero.advance(seconds);
    if (dyingBoss_)
        dyingBoss_->act->advance(seconds);
    if (dyingBoss_ && dyingBoss_->act->isGone())
        dyingBoss_.reset();
    for (auto place = actors_.begin(); place != actors_.end();) {
        Actor& actor = place->second;
        actor.jolt.advance(seconds);
        if (actor.act)
            actor.act->advance(seconds);
        // A tag is used again once its enemy has gone, but then by a younger one.
        const auto now = std::ranges::find(fight.enemies, place->first, &Enemy::tag);
        if (now != fight.enemies.end() && now->alive() && now->kind == actor.enemy.kind &&
            now->age >= actor.enemy.age)
            ++place;
        else
            bury(std::move(actors_.extract(place++).mapped()), fight);
    }
    for (const Enemy& enemy : fight.enemies)
        if (enemy.alive() && enemy.arrivalSteps == 0)
            follow(enemy, fight);
    lastKill_.reset();
}

std::optional<Entrance> FightPainter::entrance() const {
    for (const auto& [tag, actor] : actors_)
        if (actor.act)
            return entranceOf(*actor.act);
    return {};
}

} // namespace petka::adventures
