#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/court/traveller.h"

/// The fields of a stage's text, for the parser and the editor. See docs/bubbles-stages.md.
namespace petka::bubbles::terms {

inline constexpr std::array<std::string_view, 3> kTowns{"skopje", "ohrid", "krusevo"};
inline constexpr std::array<std::string_view, 28> kSightNames{
    "trees",       "stadium",    "stone-bridge", "fountain",    "bazaar",     "kale",     "clock-tower",
    "vodno",       "aqueduct",   "canyon",       "blocks",      "boats",      "kaneo",    "theatre",
    "old-houses",  "fortress",   "stilt-houses", "monastery",   "plane-tree", "reeds",    "pines",
    "hill-houses", "makedonium", "ski-lift",     "paragliders", "sweet-shop", "fir-tree", "church"};
inline constexpr std::array<std::string_view, 5> kGiftNames{"triple", "freeze", "shield", "time", "star"};
inline constexpr std::array<std::string_view, 6> kMotions{"still", "march",   "cross",
                                                          "wheel", "scatter", "rise"};

inline constexpr WordField kTown{"town", kTowns};
inline constexpr WordField kSights{"sights", kSightNames};
inline constexpr WordField kGifts{"gifts", kGiftNames};
inline constexpr NumberField kSeconds{"seconds", 10, 600};
inline constexpr NumberField kDarts{"darts", 1, Quiver::kDarts};
inline constexpr NumberField kPopsPerGift{"pops-per-gift", 1, 100};
inline constexpr NumberField kWaveMs{"wave-ms", 1500, 60'000};
/// These two stand after a picture's heading, as in `wave: march 60`.
inline constexpr WordField kMotion{"motion", kMotions};
inline constexpr NumberField kSpeed{"speed", 10, 200};

} // namespace petka::bubbles::terms
