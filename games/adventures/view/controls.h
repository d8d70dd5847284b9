#pragma once

#include "common/input/key_map.h"

namespace petka::adventures {

inline const QString kBetweenHints = "   ·   ";

std::vector<Control> controls();
/// Copies the second player's direction keys to the first. Call it while there is only one player.
void lendSecondSeatsKeys(Input& input);

/// Returns one key hint for each action. A stage adds hints for the dodge and the weapons.
QStringList firstPlayersKeys(const KeyMap& keys, bool inStage);
QString secondPlayersKeys(const KeyMap& keys, bool inStage);
QString joiningKey(const KeyMap& keys);

} // namespace petka::adventures
