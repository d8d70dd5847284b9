#include "games/tetris/model/computer.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {
namespace {

void tap(Input& input, std::optional<Button> button) {
    if (!button)
        return;
    input.pressed.add(*button);
    input.held.add(*button);
}

} // namespace

std::optional<Button> ComputerPlacer::decide(const Game& game) {
    keys_.tick();
    if (game.pieceSteps() < human::kReactionSteps || !keys_.take())
        return {};
    // Planned anew for each key, because the piece falls in between.
    const Button key = bestPlan(game.field(), game.piece()).value_or(Plan{}).firstKey;
    const bool waiting =
        game.mode().picker == Picker::Person && !game.offer().picked && game.pieceSteps() < kPatienceSteps;
    return key == Button::Action && waiting ? std::nullopt : std::optional(key);
}

Events Match::step(const Input& input) {
    if (game_.mode().placer == Placer::Person)
        return game_.step(input);
    Input both;
    for (const Button button : kPickButtons)
        if (input.pressed.has(button))
            tap(both, button);
    tap(both, placer_.decide(game_));
    return game_.step(both);
}

Input Computer::decide(const Match& match) {
    const Game& game = match.game();
    const bool places = game.mode().placer == Placer::Person;
    Input input;
    if (places)
        tap(input, placer_.decide(game));
    if (game.mode().picker == Picker::Person && game.pieceSteps() == human::kReactionSteps)
        tap(input, kPickButtons[choosePick(game.field(), game.offer(),
                                           places ? Picker::Kind : Picker::Hostile, game.repeated())]);
    return input;
}

} // namespace petka::tetris
