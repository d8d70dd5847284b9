#pragma once

#include "common/game/info/demonstration.h"
#include "common/input/key_map.h"

namespace petka::tetris {

std::vector<Control> controls();
std::vector<Gesture> placingGestures();
Gesture pickingGesture();

/// Which half of the keyboard a player uses. Two players in a match at one keyboard have a half each.
enum class Hands { Anywhere, Left, Right };

struct KeyLine {
    QString name;
    QString cap;
};

/// The number of lines that `placingKeys` returns, which is more than `pickingKeys` returns.
inline constexpr int kPlacingKeys = 6;

std::vector<KeyLine> placingKeys(const KeyMap& keys, Hands hands = Hands::Anywhere);
std::vector<KeyLine> keysWithoutTurning(const KeyMap& keys);
std::vector<KeyLine> sprintKeys(const KeyMap& keys);
/// The keys that pick the offered pieces, top piece first.
std::vector<KeyLine> pickingKeys(const KeyMap& keys, Hands hands = Hands::Anywhere);

} // namespace petka::tetris
