#pragma once

#include "common/input/key_map.h"
#include "games/tetris/view/play/scene.h"

#include <QLayout>

namespace petka::tetris {

/// Lays out the keys that the people need in this round, in a column for each role or player. `look` and
/// `keys` outlive the layout.
QLayout* makeKeySummary(const Game& play, const Look& look, const KeyMap& keys);

} // namespace petka::tetris
