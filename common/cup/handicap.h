/// Pars and handicaps. A par is what a player usually achieves in one game, as a percentage of what the
/// computer player achieves. See docs/cup.md.
#pragma once

#include "common/core/input/aids.h"

#include <map>
#include <string>

namespace petka::cup {

inline constexpr int kLeastPar = 20;
inline constexpr int kMostPar = 200;
/// The par of a newcomer with no aids.
inline constexpr int kUsualPar = 70;
/// The most that a handicap adds to a merit, in percent.
inline constexpr int kMostBonusPercent = 75;

/// A player's par in each game that they have played in a cup, by the game's id.
using Pars = std::map<std::string, int>;

/// Returns the par of someone who has not yet played the game in a cup, and has chosen these aids.
int firstPar(const Aids& aids);

/// Returns the par that follows a try worth `achieved`. It rises quickly and falls slowly, so that playing
/// badly on purpose does not pay.
int parAfter(int par, int achieved);

/// Returns what is added to a merit, in percent, to put this par level with the best par in the event.
int bonusPercent(int par, int bestPar);

} // namespace petka::cup
