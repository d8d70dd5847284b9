#pragma once

#include "common/game/info/demonstration.h"
#include "common/input/key_map.h"

namespace petka::adventures {

inline const QString kBetweenHints = "   ·   ";

std::vector<Control> controls();
std::vector<Gesture> gestures();

/// Returns player 1's key hints, such as "W A S D: move". `inStage` adds those for dodging and weapons.
QStringList firstPlayersKeys(const KeyMap& keys, bool inStage);
QString secondPlayersKeys(const KeyMap& keys, bool inStage);
QString joiningKey(const KeyMap& keys);

} // namespace petka::adventures
