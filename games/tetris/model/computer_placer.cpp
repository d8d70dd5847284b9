#include "games/tetris/model/computer_placer.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {

void ComputerPlacer::decide(const Game& game, SeatInput& input) {
    keys_.tick();
    if (game.pieceSteps() < reactionSteps_ || !keys_.take())
        return;
    // Planned anew for each key, because the piece falls in between.
    const Button key = bestPlan(game.field(), game.piece()).value_or(Plan{}).firstKey;
    const bool waiting =
        game.mode().picker == Picker::Person && !game.offer().picked && game.pieceSteps() < kWaitForPickSteps;
    if (key != Button::Action || !waiting)
        input.tap(key);
}

} // namespace petka::tetris
