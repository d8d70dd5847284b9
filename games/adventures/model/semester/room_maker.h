#pragma once

#include "games/adventures/model/semester/room_design.h"
#include "games/adventures/model/semester/tuning.h"

namespace petka::adventures {

/// Which room of which semester is wanted.
struct RoomOrder {
    Seed seed = 0;
    int term = 1;
    int index = 0;          ///< From 0 to kSemesterRooms - 1.
    bool challenge = false; ///< If true, the fight is harder, and has a ringleader.

    int month() const { return index / kRoomsPerMonth; }
    bool isExam() const { return index % kRoomsPerMonth == kRoomsPerMonth - 1; }
};

/// Returns the design of a room. No design comes twice in one semester, and no exam's boss does.
const RoomDesign& designOf(const RoomOrder& order);
/// Mirrors a design at random, fills it with enemies, and puts the hall on its right. The result is a text
/// for `readRoomPlan`.
std::string layOut(const RoomDesign& design, const RoomOrder& order);

/// Mirrors a design's rows at random, either way.
std::vector<std::string> mirrored(std::vector<std::string> rows, Random& random);
/// Returns a wave such as "3 book, 1 pen" that is worth about `points`. `month` counts from 0.
std::string anyWave(int month, int points, Random& random);

/// The hall in which the players take a room's reward and choose the next door, in the map of `layOut`.
inline constexpr Box kHall{20 * kTileUnits, 2 * kTileUnits, 38 * kTileUnits, 10 * kTileUnits};
inline constexpr Vec kHallEntrance{kHall.left, 11 * kTileUnits / 2};

} // namespace petka::adventures
