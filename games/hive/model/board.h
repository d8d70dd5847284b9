#pragma once

#include "games/hive/model/flow.h"
#include "games/hive/model/level.h"

namespace petka::hive {

struct Slot {
    enum class State { Hole, Empty, Preview, Honey };

    State state = State::Hole;
    std::optional<int> bee{};
};

/// A level and its placed bees, oldest drop first. A board never changes: each move returns a new one.
class Board {
public:
    explicit Board(Level level) : level_(std::move(level)) {}
    /// Rebuilds a board from saved `drops`. Unlike `dropped`, it lets a bee land on honey and wet a larva.
    /// Returns nothing if a drop is impossible, such as a second bee on one cell.
    static std::optional<Board> restored(Level level, const std::vector<Drop>& drops);

    bool takesBee(Cell cell) const { return level_.comb.plain().has(cell) && !honey().has(cell); }
    /// Returns the board after `drop`, or nothing if the move is illegal. Wetting a larva is illegal.
    std::optional<Board> dropped(Drop drop) const;
    Board lifted(int bee) const;

    /// Empty cells that are in `preview` get the state Preview.
    Slot slot(Cell cell, const CellSet& preview = {}) const;
    /// Where the drop's honey would go, even onto a larva. Empty if the bee cannot be placed on that cell.
    Flow preview(Drop drop) const;
    /// The straight runs of the drop's honey. A drop that is not on the board counts as the next move.
    std::vector<Run> runs(Drop drop) const;
    bool inTray(int bee) const;
    /// Whether the level is won: honey fills every cell but the larvae, and reaches no larva.
    bool full() const { return honey() == level_.comb.toFill() && wetLarvae().empty(); }

    const Level& level() const { return level_; }
    const std::vector<Drop>& drops() const { return drops_; }
    const CellSet& occupied() const { return occupied_; }
    const CellSet& honey() const { return flow_.honey; }
    const CellSet& wetLarvae() const { return flow_.wetLarvae; }
    bool operator==(const Board&) const = default;

private:
    void place(Drop drop);

    Level level_;
    std::vector<Drop> drops_;
    CellSet occupied_;
    Flow flow_;
};

} // namespace petka::hive
