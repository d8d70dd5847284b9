#pragma once

#include "games/hive/model/level.h"

namespace petka::hive {

/// What one place of the comb holds.
struct Slot {
    enum class State { Hole, Empty, Preview, Honey };

    State state = State::Hole;
    std::optional<int> bee{};

    bool takesBee() const { return state == State::Empty || state == State::Preview; }
};

/// A position: a level and its placed bees, oldest drop first. A move gives a new position or a refusal.
class Board {
public:
    explicit Board(Level level) : level_(std::move(level)) {}
    /// Any position that play can reach, lifts included; nothing if the drops do not fit the level.
    static std::optional<Board> restored(Level level, const std::vector<Drop>& drops);

    std::optional<Board> dropped(Drop drop) const;
    /// With that bee back in the tray.
    Board lifted(int bee) const;

    /// `preview` marks what a drop under consideration would fill.
    Slot slot(Cell cell, const CellSet& preview = {}) const;
    /// All the cells that the drop would reach; none if it is not allowed.
    CellSet preview(Drop drop) const;
    bool inTray(int bee) const;
    bool full() const { return honey_ == level_.comb; }

    const Level& level() const { return level_; }
    const std::vector<Drop>& drops() const { return drops_; }
    const CellSet& honey() const { return honey_; }
    bool operator==(const Board&) const = default;

private:
    void place(Drop drop);

    Level level_;
    std::vector<Drop> drops_;
    CellSet occupied_;
    CellSet honey_;
};

} // namespace petka::hive
