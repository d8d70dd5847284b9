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
    /// Replays `drops`, even onto honey. Returns nothing if a bee is unknown or repeated, or a drop's cell is
    /// not plain or already has a bee.
    static std::optional<Board> restored(Level level, const std::vector<Drop>& drops);

    bool takesBee(Cell cell) const { return level_.comb.plain().has(cell) && !honey().has(cell); }
    /// The board after `drop`; nothing if its bee is placed already, cannot land there or would wet a larva.
    std::optional<Board> dropped(Drop drop) const;
    Board lifted(int bee) const;

    /// Empty cells that are in `preview` get the state Preview.
    Slot slot(Cell cell, const CellSet& preview = {}) const;
    /// Where the drop's honey would go, even onto a larva; nowhere if its bee is placed or cannot land there.
    Flow preview(Drop drop) const;
    /// The straight runs of the drop's honey: as it ran if the drop is on the board, or else as it would run.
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
