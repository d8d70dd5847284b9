#pragma once

#include "games/hive/model/flow.h"
#include "games/hive/model/level.h"

namespace petka::hive {

/// Bees on cells, with no order of dropping.
///
/// A bee cannot land on honey. So if bee A is the first in the path of bee B's honey, A has to be dropped
/// before B, and then blocks that path. Hence honey ends at the first bee that it meets in every legal order,
/// and a legal order exists exactly when "has to be dropped before" has no cycle. The solver and the
/// generator can therefore search layouts, and work out the order last.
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
    Flow flow(const Comb& comb) const;
    /// Whether the bees all stand on plain cells, and their honey fills every cell but reaches no larva.
    bool fills(const Comb& comb) const;
    /// The cells of the bees that stop the honey of `placed`, and so have to be dropped before it.
    CellSet blockersOf(const Placed& placed, const Comb& comb) const;
    /// The number of pairs of bees in which one stops the other's honey, and so has to be dropped first.
    int forcedPairs(const Comb& comb) const;
    /// The drops in a playable order, preferring the order of `level.bees`. Empty if no order is playable.
    std::vector<Drop> order(const Level& level) const;

private:
    std::vector<Placed> placed_;
    CellSet occupied_;
};

} // namespace petka::hive
