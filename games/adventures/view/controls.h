#pragma once

#include "common/input/key_map.h"

namespace petka::adventures {

inline const QString kBetweenHints = "   ·   ";

std::vector<Control> controls();
/// Copies the second player's direction keys to the first. Call it while there is only one player.
void lendSecondSeatsKeys(Input& input);

/// Returns hints such as "W A S D: move" for moving and firing, and `inStage` for dodging and weapons.
QStringList firstPlayersKeys(const KeyMap& keys, bool inStage);
QString secondPlayersKeys(const KeyMap& keys, bool inStage);
QString joiningKey(const KeyMap& keys);

} // namespace petka::adventures
