#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/fight/terrain.h"
#include "games/adventures/model/fight/weapon.h"

/// The symbols and fields of a stage's text, for the parser and the editor. See docs/adventures-maps.md.
namespace petka::adventures::terms {

struct TileSymbols {
    std::string_view symbols;
    Tile tile;
};

/// The symbols of items, in the order of Item::Type.
inline constexpr std::string_view kItems = "HKWB$";
/// The symbols of furniture, which blocks like a wall but counts as part of its room.
inline constexpr std::string_view kFurniture = "TSOC";
/// Every symbol of a map, other than a space, a room's digit and an enemy's letter.
inline constexpr std::array<TileSymbols, 11> kTiles{{{"#", Tile::Wall},
                                                     {".,_<>^v!@EFG", Tile::Floor},
                                                     {"+", Tile::Door},
                                                     {"D", Tile::LockedDoor},
                                                     {"%", Tile::Crack},
                                                     {"=", Tile::Low},
                                                     {"~", Tile::Gap},
                                                     {"X", Tile::Boxes},
                                                     {"P", Tile::Printer},
                                                     {kFurniture, Tile::Wall},
                                                     {kItems, Tile::Floor}}};

inline constexpr std::array<std::string_view, 16> kPlaces{
    "car-park",  "canteen",     "student-services", "classroom",    "library", "lab",
    "dormitory", "mirror-hall", "server-room",      "roof",         "office",  "network-lab",
    "archive",   "print-shop",  "amphitheatre",     "ceremony-hall"};
inline constexpr std::array<std::string_view, 3> kTasks{"leave", "clear", "exam"};
inline constexpr std::array<std::string_view, 3> kWeathers{"plain", "dark", "windy"};
inline constexpr std::array<std::string_view, 4> kDuties{"signature", "lamp", "upload", "chapter"};
inline constexpr std::array<std::string_view, 3> kMachines{"traffic", "sparks", "press"};

inline constexpr WordField kPlace{"place", kPlaces};
inline constexpr WordField kTask{"task", kTasks};
inline constexpr WordField kWeather{"weather", kWeathers};
inline constexpr WordField kStations{"stations", kDuties};
inline constexpr WordField kStrips{"strips", kMachines};
inline constexpr WordField kOwnWeapons{"weapons", kWeaponNames};
inline constexpr WordField kFind{"find", kWeaponNames};
inline constexpr NumberField kDamage{"damage", 10, 300};
inline constexpr NumberField kBell{"bell", 10, 600};
inline constexpr NumberField kWaveMs{"wave-ms", 1500, 60'000};
inline constexpr NumberField kClosingMs{"closing-ms", 1500, 60'000};

} // namespace petka::adventures::terms
