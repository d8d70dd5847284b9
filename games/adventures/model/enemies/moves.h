#pragma once

#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {

/// Returns the vector to `target` or, if walls are in the way, to the next point on the path to the nearest
/// player or Fight::ward.
Vec wayTo(Vec target, Enemy& enemy, Fight& fight);
void chase(Enemy& enemy, Fight& fight);
void flee(Enemy& enemy, Fight& fight);
void goTo(Vec point, Enemy& enemy, Fixed unitsPerSecond);
/// Turns the enemy's aim toward `point`, by at most `turnPerSecond` radians a second.
void turnToward(Vec point, Enemy& enemy, Fixed turnPerSecond);
bool seesTarget(const Enemy& enemy, const Fight& fight, Fixed reach);
/// Whether a wall or an obstacle blocks the enemy in the direction of its aim.
bool hasRunIntoWall(const Enemy& enemy, const Fight& fight);
/// Returns the last free position on the straight walk from `from` to `wanted`.
Vec freeSpotToward(Vec wanted, Vec from, const Fight& fight);

/// Makes an enemy in the room of `parent`, without adding it. It gives no points, so it cannot be farmed.
Enemy makeMinion(const Enemy& parent, const Kind& kind, Vec centre, const Fight& fight);
/// Adds a makeMinion enemy at `offset` from `parent`, or as near as walls allow, after an arrival warning.
void summon(const Enemy& parent, const Kind& kind, Vec offset, Fight& fight);

inline constexpr Fixed kConeUnits = 330;
inline constexpr int kConeHalfDegrees = 28;
bool isInCone(Vec point, Vec eye, Vec aim);

Bullet enemyShot(Vec from, Vec direction, Fixed unitsPerSecond = kEnemyShot.unitsPerSecond);
/// Fires `count` copies of `middle`, spread evenly around its direction.
void shootFan(const Bullet& middle, int count, int degreesApart, Fight& fight);
void shootRing(const Bullet& first, int count, Fight& fight);

Hazard slamAt(Vec centre, Fixed radius, int warningSteps, int damage);
Hazard beamAlong(Vec from, Vec to, int warningSteps, int damage);
/// Marks the floor along the line that the enemy is about to charge.
void markTrack(const Enemy& enemy, Fixed reach, int warningSteps, Fight& fight);

} // namespace petka::adventures
