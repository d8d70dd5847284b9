#include "games/tetris/view/seats.h"

#include "common/input/gamepads.h"

namespace petka::tetris {

std::optional<Seat> placerOf(const Game& play, int side) {
    if (play.isMatchAtOneKeyboard())
        return side == 0 ? Seat::Second : Seat::First;
    bool placedHere = side == 0;
    if (const LinkedRound* linked = play.linked())
        placedHere = play.match() != nullptr ? side == linked->player() : linked->places();
    return placedHere ? std::optional(kPlacerSeat) : std::nullopt;
}

// Player 1 has the first pad. One pad alone can take either role of a duo, by the buttons that it presses.
std::optional<Seat> seatOfPad(const Game& play, int pad) {
    if (play.isMatchAtOneKeyboard())
        return placerOf(play, pad);
    const auto* round = play.as<Round>();
    if (round == nullptr || Gamepads::all().count() < 2)
        return {};
    const Mode& mode = round->board().mode();
    if (mode.picker != Picker::Person || mode.placer != Placer::Person)
        return {};
    return (pad == 0) != round->scoreToBeat().has_value() ? kPickerSeat : kPlacerSeat;
}

bool isHeard(const Event& event, const Game& play) {
    if (play.match() == nullptr || event.kind == Event::Kind::NextGame)
        return true;
    return placerOf(play, event.kind == Event::Kind::Picked ? 1 - event.side : event.side).has_value();
}

const Field& fullestField(const Game& play) {
    if (const Versus* match = play.match()) {
        const auto room = [&](int side) {
            return placerOf(play, side) ? match->board(side).field().top() : kRows;
        };
        return match->board(room(1) < room(0) ? 1 : 0).field();
    }
    if (play.original() != nullptr)
        return play.original()->board().field();
    return play.as<Sprint>() != nullptr ? play.as<Sprint>()->well().field()
                                        : play.as<StageRound>()->board().field();
}

} // namespace petka::tetris
