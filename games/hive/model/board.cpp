#include "games/hive/model/board.h"

#include <algorithm>

namespace petka::hive {

std::optional<Board> Board::restored(Level level, const std::vector<Drop>& drops) {
    Board board(std::move(level));
    for (const Drop drop : drops) {
        if (!board.inTray(drop.bee) || !board.level_.comb.plain().has(drop.cell) ||
            board.occupied_.has(drop.cell))
            return {};
        board.place(drop);
    }
    return board;
}

// Only the bees that are already there block a ray, which is why the order of drops matters.
void Board::place(Drop drop) {
    flow_ = flow_ | flowOf(level_.comb, level_.bees[drop.bee], drop.cell, occupied_);
    occupied_.add(drop.cell);
    drops_.push_back(drop);
}

std::optional<Board> Board::dropped(Drop drop) const {
    if (const Flow flow = preview(drop); flow.honey.empty() || !flow.wetLarvae.empty())
        return {};
    Board next = *this;
    next.place(drop);
    return next;
}

Board Board::lifted(int bee) const {
    Board next(level_);
    for (const Drop drop : drops_)
        if (drop.bee != bee)
            next.place(drop);
    return next;
}

Slot Board::slot(Cell cell, const CellSet& preview) const {
    if (!level_.comb.cells().has(cell))
        return {};
    if (!honey().has(cell))
        return {preview.has(cell) ? Slot::State::Preview : Slot::State::Empty};
    const auto found = std::ranges::find(drops_, cell, &Drop::cell);
    return {Slot::State::Honey, found == drops_.end() ? std::nullopt : std::optional(found->bee)};
}

Flow Board::preview(Drop drop) const {
    if (!inTray(drop.bee) || !takesBee(drop.cell))
        return {};
    return flowOf(level_.comb, level_.bees[drop.bee], drop.cell, occupied_);
}

std::vector<Run> Board::runs(Drop drop) const {
    CellSet earlier;
    for (auto each = drops_.begin(); each != drops_.end() && *each != drop; ++each)
        earlier.add(each->cell);
    return runsOf(level_.comb, level_.bees[drop.bee], drop.cell, earlier);
}

bool Board::inTray(int bee) const {
    return bee >= 0 && bee < std::ssize(level_.bees) && std::ranges::count(drops_, bee, &Drop::bee) == 0;
}

} // namespace petka::hive
