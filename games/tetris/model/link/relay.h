#pragma once

#include "games/tetris/model/board.h"

/// A match on two computers, as the input of a match on one, for its replay. The network decides in which
/// steps each well runs and when rubbish reaches it, so that input has to say both.
namespace petka::tetris {

/// The option of a Setup for a `Versus::relayed`.
inline constexpr auto kRelayedOption = "relayed";

/// Returns the input of the seat that has the board's index. The aids go in `Input::aids`.
SeatInput toRelayed(const BoardInput& board);
/// Returns nothing if the seat's board does not run in this step.
std::optional<BoardInput> fromRelayed(const SeatInput& seat, const Aids& aids);

} // namespace petka::tetris
