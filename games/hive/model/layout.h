#pragma once

#include "games/hive/model/level.h"

namespace petka::hive {

/// Bees on cells, in no order.
///
/// A bee may not be dropped on honey, so a bee that lies first on another's ray has to be dropped before it,
/// and then it blocks that ray. So whatever legal order reaches a layout, each ray ends at the first bee in
/// its way, and some order reaches it exactly when "has to come before" has no cycle. The solver and the
/// generator can therefore think in layouts and leave the order for last.
class Layout {
public:
    struct Placed {
        Bee bee;
        Cell cell;
    };

    void push(Placed placed);
    void pop();

    const std::vector<Placed>& placed() const { return placed_; }
    const CellSet& occupied() const { return occupied_; }
    CellSet honey(const CellSet& comb) const;
    /// How many pairs of bees have to be dropped in one order.
    int forcedPairs(const CellSet& comb) const;
    /// Legal drops that reach the layout, taking the tray from its start where there is a choice; none if no
    /// order does.
    std::vector<Drop> order(const Level& level) const;

private:
    /// The bees that have to be dropped before this one.
    CellSet blockersOf(const Placed& placed, const CellSet& comb) const;

    std::vector<Placed> placed_;
    CellSet occupied_;
};

} // namespace petka::hive
