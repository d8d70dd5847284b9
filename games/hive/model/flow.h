#pragma once

#include "games/hive/model/bee.h"
#include "games/hive/model/comb.h"

#include <vector>

/// Where the honey of one bee goes. It runs straight over plain and capped cells, leaves a chute by its arrow
/// and a flower in all six directions, and stops at the edge, a hole, a larva or a bee.
namespace petka::hive {

struct Flow {
    CellSet honey;     ///< with the bee's own cell
    CellSet blockers;  ///< the other bees at which it stops
    CellSet wetLarvae; ///< they hold no honey

    Flow operator|(const Flow& other) const {
        return {honey | other.honey, blockers | other.blockers, wetLarvae | other.wetLarvae};
    }
    bool operator==(const Flow&) const = default;
};

/// `bees` are the cells on which others stand.
Flow flowOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees = {});

/// Whether the honey would reach a larva wherever other bees stood in its way.
bool alwaysWets(const Comb& comb, Bee bee, Cell from);

/// Whether a flower or a chute pours straight onto a larva, so that no bees can fill the comb.
bool poursOnLarva(const Comb& comb);

/// A straight stretch of honey, which starts at a bee, a chute or a flower.
struct Run {
    Cell from;
    int direction = 0;
    Cell to;

    /// Without `from`.
    CellSet cells() const;
};

/// The same flow, stretch by stretch. Each comes after one that feeds it.
std::vector<Run> runsOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees = {});
/// The stretches by which the honey first comes to a cell, from the last back to the bee's; none if it does
/// not.
std::vector<Run> routeTo(const std::vector<Run>& runs, Cell cell);

} // namespace petka::hive
