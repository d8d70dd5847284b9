#pragma once

#include "games/tetris/model/computer.h"

#include <algorithm>

/// Measures how fast a picker buries the computer in `pick`.
namespace petka::tetris {

/// The piece that is liked best comes first.
using Preference = std::array<Shape, kShapes.size()>;

/// With no preference the picker reads the well. Both pick at the same moment. Counts no further than `most`.
inline int piecesToBury(Seed seed, const std::optional<Preference>& preference, int most) {
    Round round(kPick, seed);
    Computer reader(seed);
    const OriginalBoard& board = round.board();
    const Input idle;
    while (!board.status().over() && board.pieces() < most) {
        if (board.pieceSteps() != human::kReactionSteps) {
            round.step(idle);
        } else if (preference) {
            const std::array offered = board.offer().shapes;
            const Shape liked = *std::ranges::find_first_of(*preference, offered);
            round.step(
                {{}, SeatInput::press(kPickButtons[std::ranges::find(offered, liked) - offered.begin()])});
        } else {
            round.step(reader.decide(round));
        }
    }
    return board.pieces();
}

struct Burials {
    int games = 0;
    int pieces = 0;
};

/// Plays the seeds from 1, until it has used more than `mostPieces`.
inline Burials buryOver(int seeds, const std::optional<Preference>& preference, int mostPieces) {
    Burials burials;
    while (burials.games < seeds && burials.pieces <= mostPieces)
        burials.pieces += piecesToBury(++burials.games, preference, mostPieces + 1 - burials.pieces);
    return burials;
}

} // namespace petka::tetris
