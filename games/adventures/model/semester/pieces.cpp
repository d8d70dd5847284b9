#include "games/adventures/model/semester/pieces.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/semester/room_maker.h"
#include "games/adventures/model/semester/tuning.h"

namespace petka::adventures {
namespace {

using MapRows = std::vector<std::string>;
using Designs = std::vector<const RoomDesign*>;

/// The distance between the rooms of a floor, with the wall or lane between them.
constexpr int kRoomPitchAcross = RoomDesign::kColumns + 1;
constexpr int kRoomPitchDown = RoomDesign::kRows + 1;
constexpr int kStationSpacing = 4;

bool isPlainRoom(const RoomDesign& design) {
    return !design.isExam() && std::ranges::count(design.settings, '\n') == 1;
}

/// Returns the shuffled rooms with no hazard, weather or station, of a place that has at least `least`.
Designs roomsOfOnePlace(std::size_t least, Random& random) {
    for (;;) {
        const std::string place = random.pick(allRoomDesigns()).settings;
        Designs designs;
        for (const RoomDesign& design : allRoomDesigns())
            if (isPlainRoom(design) && design.settings == place)
                designs.push_back(&design);
        random.shuffle(designs);
        if (designs.size() >= least)
            return designs;
    }
}

/// Lays rooms out in a grid inside an outer wall, with `between` on the tiles that part them.
MapRows floorOf(const Designs& designs, int across, int down, char between, Random& random) {
    const int width = across * kRoomPitchAcross + 1;
    MapRows map(down * kRoomPitchDown + 1, '#' + std::string(width - 2, between) + '#');
    map.front() = map.back() = std::string(width, '#');
    for (int room = 0; room < across * down; ++room) {
        int y = room / across * kRoomPitchDown;
        for (std::string row : mirrored(designs[room % designs.size()]->rows, random)) {
            std::ranges::replace(row, RoomDesign::kAnyEnemy, '.');
            map[++y].replace(room % across * kRoomPitchAcross + 1, row.size(), row);
        }
    }
    return map;
}

/// Returns the tile of `map` at a column of the middle row of the room in the top left corner.
char& onDoorRow(MapRows& map, int column) {
    return map[RoomDesign::kDoorRow + 1][column];
}

std::string oneRoom(bool exam, Random& random) {
    Designs designs;
    for (const RoomDesign& design : allRoomDesigns())
        if (exam ? design.isExam() : isPlainRoom(design))
            designs.push_back(&design);
    const RoomDesign* design = random.pick(designs);
    MapRows map = floorOf({design}, 1, 1, '#', random);
    onDoorRow(map, 1) = '@';
    onDoorRow(map, RoomDesign::kColumns) = '1';
    return design->settings + "map:\n" + linesOf(map);
}

/// Makes three rooms in a row, numbered 1 to 3, with doors between them and the exit in the last.
std::string threeRooms(Random& random) {
    constexpr int kRooms = 3;
    const Designs designs = roomsOfOnePlace(kRooms, random);
    MapRows map = floorOf(designs, kRooms, 1, '#', random);
    for (int room = 1; room <= kRooms; ++room) {
        onDoorRow(map, room * kRoomPitchAcross - 1) = static_cast<char>('0' + room);
        onDoorRow(map, room * kRoomPitchAcross) = room < kRooms ? '+' : '#';
    }
    onDoorRow(map, 1) = '@';
    onDoorRow(map, (kRooms - 1) * kRoomPitchAcross + 1) = static_cast<char>('0' + kRooms);
    onDoorRow(map, kRooms * kRoomPitchAcross - 1) = 'E';
    return designs.front()->settings + "map:\n" + linesOf(map);
}

/// Returns the floor tiles that can be walked to from `start`, as pairs of a row and a column.
std::vector<std::pair<int, int>> reachable(MapRows map, std::pair<int, int> start) {
    std::vector<std::pair<int, int>> tiles{start};
    for (std::size_t next = 0; next < tiles.size(); ++next) {
        const auto [y, x] = tiles[next];
        for (const auto& [row, column] : {std::pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}})
            if (std::string_view(".,_").find(std::exchange(map[row][column], '#')) != std::string::npos)
                tiles.emplace_back(row, column);
    }
    return tiles;
}

/// Makes one hall out of several rooms, with lanes in place of the walls, and with stations all over it.
std::string hall(int across, int down, int stations, Random& random) {
    const Designs designs = roomsOfOnePlace(2, random);
    MapRows map = floorOf(designs, across, down, '.', random);
    const std::pair start{RoomDesign::kDoorRow + 1, kRoomPitchAcross};
    onDoorRow(map, start.second) = '@';
    onDoorRow(map, start.second + 1) = '1';
    std::vector<std::pair<int, int>> tiles = reachable(map, start);
    std::swap(tiles.front(), tiles.back());
    random.shuffle(std::span(tiles).first(tiles.size() - 1));
    for (int station = -1; station < stations && !tiles.empty(); ++station) {
        const std::pair<int, int> spot = tiles.back();
        if (station >= 0)
            map[spot.first][spot.second] = 'G';
        std::erase_if(tiles, [&](const std::pair<int, int>& tile) {
            return std::abs(tile.first - spot.first) + std::abs(tile.second - spot.second) <= kStationSpacing;
        });
    }
    return designs.front()->settings + "map:\n" + linesOf(map);
}

} // namespace

std::string makePiece(std::span<const StageLine> words, Random& random) {
    enum class Piece { Wave, Room, Exam, Rooms, Hall };
    switch (parseChoice<Piece>(words.front(), {"wave", "room", "exam", "rooms", "hall"})) {
    case Piece::Wave:
        return anyWave(numberOfPiece(words, 1, 1, kMonths) - 1, numberOfPiece(words, 2, 1, 1000), random);
    case Piece::Room: return oneRoom(false, random);
    case Piece::Exam: return oneRoom(true, random);
    case Piece::Rooms: return threeRooms(random);
    case Piece::Hall: break;
    }
    return hall(numberOfPiece(words, 1, 2, 3), numberOfPiece(words, 2, 1, 4), numberOfPiece(words, 3, 0, 60),
                random);
}

} // namespace petka::adventures
