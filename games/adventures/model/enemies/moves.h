#pragma once

#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {

/// Returns the vector to `target`. If walls are in the way, it leads along Fight::paths() instead.
Vec wayTo(Vec target, Enemy& enemy, Fight& fight);
void chase(Enemy& enemy, Fight& fight);
void flee(Enemy& enemy, Fight& fight);
void goTo(Vec point, Enemy& enemy, Fixed unitsPerSecond);
/// Turns the enemy's aim toward `point`, by at most `turnPerSecond` radians a second.
void turnToward(Vec point, Enemy& enemy, Fixed turnPerSecond);
bool seesTarget(const Enemy& enemy, const Fight& fight, Fixed reach);
/// Whether a wall or an obstacle blocks the enemy in the direction of its aim.
bool hasRunIntoWall(const Enemy& enemy, const Fight& fight);
/// Returns where a straight walk from `from` to `wanted` ends, which is short of any obstacle on the way.
Vec freeSpotToward(Vec wanted, Vec from, const Fight& fight);

/// Returns an enemy of the same room as `parent`, not yet added to the fight. Defeating it gives no points.
Enemy makeMinion(const Enemy& parent, const Kind& kind, Vec centre, const Fight& fight);
/// Adds a minion (see makeMinion) with an arrival warning, at `offset` from `parent` as far as walls allow.
void summon(const Enemy& parent, const Kind& kind, Vec offset, Fight& fight);

inline constexpr Fixed kConeUnits = 330;
inline constexpr int kConeHalfDegrees = 28;
bool isInCone(Vec point, Vec eye, Vec aim);

Bullet enemyShot(Bullet::Type type, Vec from, Vec direction,
                 Fixed unitsPerSecond = kEnemyShot.unitsPerSecond);
/// Fires a fan of `count` copies of the shot `middle`, centred on that shot's direction.
void shootFan(const Bullet& middle, int count, int degreesApart, Fight& fight);
void shootRing(const Bullet& first, int count, Fight& fight);

Hazard slamAt(Vec centre, Fixed radius, int warningSteps, int damage);
Hazard beamAlong(Vec from, Vec to, int warningSteps, int damage);
/// Adds a warning mark on the floor along the enemy's aim, `reach` units long or up to the first obstacle.
void markTrack(const Enemy& enemy, Fixed reach, int warningSteps, Fight& fight);

} // namespace petka::adventures
