#include "games/tetris/model/computer.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {

Input Computer::decide(const Round& round) {
    const Game& game = round.game();
    const bool places = game.mode().placer == Placer::Person;
    const Picker intent = places && !game.mode().duel ? Picker::Kind : Picker::Hostile;
    Input input;
    if (places)
        placer_.decide(game, input[kPlacerSeat]);
    if (game.mode().picker == Picker::Person && game.pieceSteps() == reactionSteps_)
        input[kPickerSeat].tap(kPickButtons[choosePick(game.field(), game.offer(), intent, game.repeated())]);
    return input;
}

} // namespace petka::tetris
