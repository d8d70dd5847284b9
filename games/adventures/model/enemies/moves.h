#pragma once

#include "games/adventures/model/enemies/kinds.h"

/// The moves and attacks that the kinds of enemy are made of.
namespace petka::adventures {

/// The way to `target`: straight if that is free, and otherwise round the walls to the nearest player.
Vec wayTo(Vec target, Enemy& enemy, Fight& fight);
void chase(Enemy& enemy, Fight& fight);
/// Runs to wherever it gets farthest from the nearest player.
void flee(Enemy& enemy, Fight& fight);
/// Stands still on reaching `point`.
void goTo(Vec point, Enemy& enemy, Fixed unitsPerSecond);
/// Turns the aim toward `point` by at most this many units of its length 1 in a second.
void turnToward(Vec point, Enemy& enemy, Fixed turnPerSecond);
bool seesTarget(const Enemy& enemy, const Fight& fight, Fixed reach);
/// Whether it has come up against something in the direction of its aim.
bool hasRunIntoWall(const Enemy& enemy, const Fight& fight);
/// `wanted`, or as near to it as a walker gets from `from`.
Vec freeSpotToward(Vec wanted, Vec from, const Fight& fight);

/// An enemy that `parent` brings in. It gives no points, so that it cannot be farmed.
Enemy broodOf(const Enemy& parent, const Kind& kind, Vec centre, const Fight& fight);

/// How far a lookout sees, and how wide.
inline constexpr Fixed kConeUnits = 330;
inline constexpr int kConeHalfDegrees = 28;
bool isInCone(Vec point, Vec eye, Vec aim);

Bullet enemyShot(Vec from, Vec direction, Fixed unitsPerSecond = kEnemyShot.unitsPerSecond);
/// `count` copies of a shot, turned `degreesApart` from each other around its own direction.
void shootFan(const Bullet& middle, int count, int degreesApart, Fight& fight);
void shootRing(const Bullet& first, int count, Fight& fight);

Hazard slamAt(Vec centre, Fixed radius, int warningSteps, int damage);
Hazard beamAlong(Vec from, Vec to, int warningSteps, int damage);
/// Marks where the enemy will charge along its aim.
void markTrack(const Enemy& enemy, Fixed reach, int warningSteps, Fight& fight);

} // namespace petka::adventures
