#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <vector>

/// Where the honey of one bee goes. It runs straight over plain and capped cells, leaves a chute by its arrow
/// and a flower in all six directions, and stops at the edge, a hole, a larva or a bee.
namespace petka::hive {

struct Flow {
    CellSet honey;     ///< The filled cells, including the bee's own.
    CellSet blockers;  ///< The cells of the other bees that stop the honey.
    CellSet wetLarvae; ///< The larvae that the honey reaches. They are not part of `honey`.

    Flow operator|(const Flow& other) const {
        return {honey | other.honey, blockers | other.blockers, wetLarvae | other.wetLarvae};
    }
    bool operator==(const Flow&) const = default;
};

/// The flow of a bee that stands on `from`. `bees` are the cells on which other bees stand.
Flow flowOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees = {});

/// Whether this bee's honey would reach a larva even if other bees stood on every plain cell.
bool alwaysWets(const Comb& comb, Bee bee, Cell from);

/// Whether a flower or a chute pours straight onto a neighbouring larva, which makes the level unwinnable.
bool poursOnLarva(const Comb& comb);

/// A straight stretch of honey, which starts at a bee, a chute or a flower.
struct Run {
    Cell from;
    int direction = 0;
    Cell to;

    /// The cells of the run, excluding `from`.
    CellSet cells() const;
};

/// Returns the same flow as `flowOf`, as a list of runs. Each run comes after the run that feeds it.
std::vector<Run> runsOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees = {});
/// The runs that first bring honey to `cell`, in order from the cell back to the bee. Empty if none does.
std::vector<Run> routeTo(const std::vector<Run>& runs, Cell cell);

} // namespace petka::hive
