#pragma once

#include "games/hive/model/flow.h"
#include "games/hive/model/level.h"

namespace petka::hive {

/// What one place of the comb holds.
struct Slot {
    enum class State { Hole, Empty, Preview, Honey };

    State state = State::Hole;
    std::optional<int> bee{};
};

/// A position: a level and its placed bees, oldest drop first. A move gives a new position or a refusal.
class Board {
public:
    explicit Board(Level level) : level_(std::move(level)) {}
    /// Any position that play can reach, lifts included; nothing if the drops do not fit the level.
    static std::optional<Board> restored(Level level, const std::vector<Drop>& drops);

    /// Whether it is a plain cell with neither honey nor a bee.
    bool takesBee(Cell cell) const { return level_.comb.plain().has(cell) && !honey().has(cell); }
    /// Nothing if the cell takes no bee, or the honey would reach a larva.
    std::optional<Board> dropped(Drop drop) const;
    /// With that bee back in the tray.
    Board lifted(int bee) const;

    /// `preview` marks what a drop under consideration would fill.
    Slot slot(Cell cell, const CellSet& preview = {}) const;
    /// Where the drop's honey would go, a larva too; nowhere if the cell takes no bee.
    Flow preview(Drop drop) const;
    /// The stretches of a placed bee's own honey, or of one that would be dropped now.
    std::vector<Run> runs(Drop drop) const;
    bool inTray(int bee) const;
    /// The level is won. It is not while a lift has let honey reach a larva.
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
