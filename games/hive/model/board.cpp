#include "games/hive/model/board.h"

#include <algorithm>

namespace petka::hive {

std::optional<Board> Board::restored(Level level, const std::vector<Drop>& drops) {
    Board board(std::move(level));
    for (const Drop drop : drops) {
        if (!board.inTray(drop.bee) || !board.level_.comb.has(drop.cell) || board.occupied_.has(drop.cell))
            return {};
        board.place(drop);
    }
    return board;
}

// Only the bees that are already there block a ray, which is why the order of drops matters.
void Board::place(Drop drop) {
    honey_ = honey_ | level_.bees[drop.bee].reach(drop.cell, level_.comb, occupied_);
    occupied_.add(drop.cell);
    drops_.push_back(drop);
}

std::optional<Board> Board::dropped(Drop drop) const {
    if (!inTray(drop.bee) || !slot(drop.cell).takesBee())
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
    if (!level_.comb.has(cell))
        return {};
    if (!honey_.has(cell))
        return {preview.has(cell) ? Slot::State::Preview : Slot::State::Empty};
    const auto found = std::ranges::find(drops_, cell, &Drop::cell);
    return {Slot::State::Honey, found == drops_.end() ? std::nullopt : std::optional(found->bee)};
}

CellSet Board::preview(Drop drop) const {
    if (!inTray(drop.bee) || !slot(drop.cell).takesBee())
        return {};
    return level_.bees[drop.bee].reach(drop.cell, level_.comb, occupied_);
}

bool Board::inTray(int bee) const {
    return bee >= 0 && bee < std::ssize(level_.bees) && std::ranges::count(drops_, bee, &Drop::bee) == 0;
}

} // namespace petka::hive
