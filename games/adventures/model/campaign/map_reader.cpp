#include "games/adventures/model/campaign/map_reader.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {
namespace {

constexpr std::size_t kMostPosts = 40;
/// The limit on a map's enemies, stations and items together. It bounds a step's cost and a save's size.
constexpr std::size_t kMostThings = 200;

bool isAmong(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}

bool isLabel(char symbol) {
    return symbol >= '1' && symbol <= '9';
}

std::optional<Tile> tileOf(char symbol) {
    for (const auto& [symbols, tile] : terms::kTiles)
        if (isAmong(symbol, symbols))
            return tile;
    if (symbol == ' ')
        return Tile::Wall;
    return isLabel(symbol) || kindOf(symbol) != nullptr ? std::optional(Tile::Floor) : std::nullopt;
}

void readTiles(std::span<const StageLine> rows, Plan& plan) {
    int columns = 1;
    for (const StageLine& row : rows) {
        if (row.text.size() > kLongestSide || plan.rows.size() == kLongestSide)
            throw StageError(row.number, FAULT("Stages", "the map is too big. It can be %1 wide and %2 high"),
                             {std::to_string(kLongestSide), std::to_string(kLongestSide)});
        plan.rows.push_back(row.text);
        columns = std::max(columns, static_cast<int>(row.text.size()));
    }
    plan.terrain = Terrain(columns, static_cast<int>(rows.size()));
    for (const Cell cell : plan.terrain.cells()) {
        const std::optional<Tile> tile = tileOf(plan.symbolAt(cell));
        if (!tile)
            throw unknownSymbol(rows[cell.row], cell.column);
        plan.terrain.set(cell, *tile);
    }
}

/// Flood-fills the room that holds `first`, up to its walls, doors and cracks.
Room fillRoom(Cell first, Plan& plan) {
    Room room{.bounds = first.box(), .cells = {first}};
    const int index = static_cast<int>(plan.rooms.size());
    plan.roomIndices[plan.terrain.indexOf(first)] = index;

    for (std::size_t head = 0; head < room.cells.size(); ++head) {
        const Box box = room.cells[head].box();
        room.bounds = {std::min(room.bounds.left, box.left), std::min(room.bounds.top, box.top),
                       std::max(room.bounds.right, box.right), std::max(room.bounds.bottom, box.bottom)};
        for (const Cell side : kSides) {
            const Cell cell = room.cells[head] + side;
            const char symbol = plan.symbolAt(cell);
            if (symbol == '%') {
                room.cracks.push_back(cell);
            } else if (isAmong(symbol, "+D")) {
                room.doors.push_back(cell);
            } else if (!isAmong(symbol, " #") && plan.roomAt(cell) == Plan::kNoRoom) {
                plan.roomIndices[plan.terrain.indexOf(cell)] = index;
                room.cells.push_back(cell);
            }
        }
    }
    room.secret = !room.cracks.empty() && room.doors.empty();
    return room;
}

void findRooms(Plan& plan) {
    const std::vector<Cell> cells = plan.terrain.cells();
    plan.roomIndices.assign(cells.size(), Plan::kNoRoom);
    for (const Cell cell : cells)
        if (plan.terrain.at(cell) == Tile::Floor && plan.roomAt(cell) == Plan::kNoRoom)
            plan.rooms.push_back(fillRoom(cell, plan));
}

// A strip is horizontal if a tile has a neighbour to its left or right, and otherwise vertical.
void findStrips(Plan& plan) {
    const auto isStrip = [&](Cell cell) { return plan.symbolAt(cell) == '!'; };
    const auto runsAcross = [&](Cell cell) {
        return isStrip(cell + Cell{1, 0}) || isStrip(cell + Cell{-1, 0});
    };
    for (const Cell cell : plan.terrain.cells()) {
        const bool across = runsAcross(cell);
        const Cell step = across ? Cell{1, 0} : Cell{0, 1};
        const auto continues = [&](Cell other) { return isStrip(other) && runsAcross(other) == across; };
        if (!isStrip(cell) || continues(cell + Cell{-step.column, -step.row}))
            continue;
        Cell last = cell;
        while (continues(last + step))
            last = last + step;
        plan.strips.push_back({cell, last});
    }
}

void setOnce(std::optional<Cell>& position, Cell cell, char symbol, int line) {
    if (position)
        throw repeatedSymbol({line, cell.column + 1}, symbol);
    position = cell;
}

void placeThing(Cell cell, int line, Plan& plan) {
    const char symbol = plan.symbolAt(cell);
    if (symbol == 'E' || symbol == 'F') {
        setOnce(symbol == 'E' ? plan.exit : plan.colleague, cell, symbol, line);
    } else if (symbol == 'G') {
        plan.stations.push_back(cell);
    } else if (isAmong(symbol, terms::kItems)) {
        plan.items.push_back({static_cast<Item::Type>(terms::kItems.find(symbol)), cell});
    } else if (const Kind* kind = kindOf(symbol)) {
        std::vector<Room::Post>& posts = plan.rooms[plan.roomAt(cell)].posts;
        if (posts.size() == kMostPosts)
            throw StageError({line, cell.column + 1},
                             FAULT("Stages", "you can draw at most 40 enemies in one room"));
        posts.push_back({kind, cell});
    }
}

} // namespace

const Kind* kindOf(char symbol) {
    const auto found = std::ranges::find(allKinds(), symbol, &Kind::letter);
    return symbol == 0 || found == allKinds().end() ? nullptr : *found;
}

std::map<char, int> readMap(std::span<const StageLine> rows, int mapLine, Plan& plan) {
    readTiles(rows, plan);
    findRooms(plan);
    findStrips(plan);
    std::map<char, int> labelled;
    std::optional<Cell> start;
    for (const Cell cell : plan.terrain.cells()) {
        const char symbol = plan.symbolAt(cell);
        const int line = rows[cell.row].number;
        if (symbol == '@')
            setOnce(start, cell, symbol, line);
        else if (!isLabel(symbol))
            placeThing(cell, line, plan);
        else if (!labelled.emplace(symbol, plan.roomAt(cell)).second)
            throw repeatedSymbol({line, cell.column + 1}, symbol);
    }
    std::size_t things = plan.stations.size() + plan.items.size();
    for (const Room& room : plan.rooms)
        things += room.posts.size();
    if (things > kMostThings)
        throw StageError(mapLine,
                         FAULT("Stages", "the map can have at most 200 enemies, stations and items in all"));
    if (!start)
        throw missingStart(mapLine);
    plan.start = *start;
    plan.rooms[plan.roomAt(plan.start)].secret = false;
    return labelled;
}

} // namespace petka::adventures
