#pragma once

#include "common/game/info/demonstration.h"
#include "common/input/key_map.h"

namespace petka::adventures {

inline const QString kBetweenHints = "   ·   ";

std::vector<Control> controls();
std::vector<Gesture> gestures();
/// Adds player 2's direction key presses to player 1's input, so that a lone player can use either set.
void lendSecondSeatsKeys(Input& input);

/// Returns player 1's key hints, such as "W A S D: move". `inStage` adds those for dodging and weapons.
QStringList firstPlayersKeys(const KeyMap& keys, bool inStage);
QString secondPlayersKeys(const KeyMap& keys, bool inStage);
QString joiningKey(const KeyMap& keys);

} // namespace petka::adventures
