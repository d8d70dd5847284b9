#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/world/tuning.h"

/// The symbols and fields of a stage's text, for the parser and the editor. See docs/eat-stages.md.
namespace petka::eat::terms {

/// The symbols are in the order of Tile.
inline constexpr std::string_view kTiles = ".#oGwmO>v<^";
inline constexpr int kLeastSide = 5;
inline constexpr int kLeastCrumbs = 20;

inline constexpr std::array<std::string_view, 4> kRealms{"drop", "pond", "sea", "space"};
inline constexpr std::array<std::string_view, 6> kTasks{"grow", "eat", "last", "exit", "guard", "arena"};

inline constexpr WordField kRealm{"realm", kRealms};
inline constexpr WordField kTask{"task", kTasks};
inline constexpr NumberField kSeconds{"seconds", 10, 600};
inline constexpr NumberField kSize{"size", kLeastSize.whole(), kGreatestSize.whole()};

} // namespace petka::eat::terms
