#include "games/tetris/model/link/relay.h"

namespace petka::tetris {

// Tetris's model has no use for the sticks, so `move` carries the rubbish and the order to stop.
SeatInput toRelayed(const BoardInput& board) {
    SeatInput seat = board.keys;
    if (board.pick)
        seat.tap(kPickButtons[*board.pick]);
    seat.move = {board.rubbish, board.stop ? 1 : 0};
    return seat;
}

std::optional<BoardInput> fromRelayed(const SeatInput& seat, const Aids& aids) {
    if (!seat.keyRepeat)
        return {};
    return BoardInput{seat, pickIn(seat), std::clamp(seat.move.x.whole(), 0, kMostWaitingRows),
                      seat.move.y != 0, aids};
}

} // namespace petka::tetris
