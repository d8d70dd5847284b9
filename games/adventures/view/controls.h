#pragma once

#include "common/input/key_map.h"

/// The keys of both players, and the reminders of them that play shows.
namespace petka::adventures {

inline const QString kBetweenHints = "   ·   ";

std::vector<Control> controls();
/// While nobody sits in the second seat, its direction keys move the first student too.
void lendSecondSeatsKeys(Input& input);

/// One reminder for each thing to do. A stage adds the dodge and the weapons.
QStringList firstPlayersKeys(const KeyMap& keys, bool inStage);
QString secondPlayersKeys(const KeyMap& keys, bool inStage);
QString joiningKey(const KeyMap& keys);

} // namespace petka::adventures
