#pragma once

#include "games/tetris/model/game.h"

/// Which part of a round belongs to whom at this computer.
namespace petka::tetris {

/// The seat that places in a side's well; nothing if that is done elsewhere.
std::optional<Seat> placerOf(const Game& play, int side);
/// See `PlayerInput::PadRules`.
std::optional<Seat> seatOfPad(const Game& play, int pad);
/// Of a rival's well, people hear only their own picks for it.
bool isHeard(const Event& event, const Game& play);
/// Of the wells that the people here place in, the fullest.
const Field& fullestField(const Game& play);

} // namespace petka::tetris
