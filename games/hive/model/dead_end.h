#pragma once

#include "games/hive/model/hint.h"

namespace petka::hive {

/// What comes of a wrong place for a bee: the fullest comb that the hint has found from there.
struct DeadEnd {
    Cell from; ///< The wrong place.
    Board board;
};

/// Plays on from a wrong move that `hint` has ruled out, to show that cells stay dry. The wrong move fills
/// the hint's cell from `from`, which is one of `Hint::ruledOut` or the hinted bee's own cell. Returns
/// nothing if the hint does not rule out such a move.
std::optional<DeadEnd> deadEndOf(const Hint& hint, Cell from);

} // namespace petka::hive
