#pragma once

#include "common/core/stage/stage.h"

namespace petka::adventures {

/// One of the semester's composed rooms, without its walls and its enemies. See docs/semester-data.md.
struct RoomDesign {
    static constexpr int kColumns = 18;
    static constexpr int kRows = 9;
    /// The row at whose two ends the players come in and go out.
    static constexpr int kDoorRow = 4;
    /// The map symbol of a spot that gets an enemy of the month.
    static constexpr char kAnyEnemy = '?';

    std::string key;
    int month = 1;
    std::string boss{};     ///< The id of the kind of an exam's boss. Empty in any other room.
    std::string settings{}; ///< The lines that go into the room's Plan as they are, such as `place: lab`.
    std::vector<std::string> rows{};

    bool isExam() const { return !boss.empty(); }
};

/// Parses the file of rooms. Throws StageError.
std::vector<RoomDesign> parseRoomDesigns(std::string_view text);
std::span<const RoomDesign> allRoomDesigns();

} // namespace petka::adventures
