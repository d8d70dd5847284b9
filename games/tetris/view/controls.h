#pragma once

#include "common/input/key_map.h"

namespace petka::tetris {

std::vector<Control> controls();

/// Where somebody's keys are. Two who play a match at one keyboard have a half each.
enum class Hands { Anywhere, Left, Right };

struct KeyLine {
    QString name;
    QString cap;
};

/// How many lines `placingKeys` gives, which is more than `pickingKeys` does.
inline constexpr int kPlacingKeys = 6;

std::vector<KeyLine> placingKeys(const KeyMap& keys, Hands hands = Hands::Anywhere);
/// The placing keys, and Hold.
std::vector<KeyLine> sprintKeys(const KeyMap& keys);
/// For the offers, from the top.
std::vector<KeyLine> pickingKeys(const KeyMap& keys, Hands hands = Hands::Anywhere);

} // namespace petka::tetris
