#pragma once

#include "games/hive/model/flow.h"
#include "games/hive/model/level.h"

namespace petka::hive {

/// Bees on cells, in no order.
///
/// A bee may not be dropped on honey, so a bee that lies first in the way of another's honey has to be
/// dropped before it, and then it blocks that way. So whatever legal order reaches a layout, honey ends at
/// the first bee that it meets, and some order reaches it exactly when "has to come before" has no cycle. The
/// solver and the generator can therefore think in layouts and leave the order for last.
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
    /// Of all its bees together.
    Flow flow(const Comb& comb) const;
    /// Whether its bees stand on plain cells, fill the comb and wet no larva.
    bool fills(const Comb& comb) const;
    /// The bees that have to be dropped before this one.
    CellSet blockersOf(const Placed& placed, const Comb& comb) const;
    /// How many pairs of bees have to be dropped in one order.
    int forcedPairs(const Comb& comb) const;
    /// Legal drops that reach the layout, taking the tray from its start where there is a choice; none if no
    /// order does.
    std::vector<Drop> order(const Level& level) const;

private:
    std::vector<Placed> placed_;
    CellSet occupied_;
};

} // namespace petka::hive
