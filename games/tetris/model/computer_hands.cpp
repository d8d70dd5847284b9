#include "games/tetris/model/computer_hands.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {

// The landing is planned again for each key, because the piece falls between keys.
SeatInput ComputerHands::place(const Well& well, bool mayDrop, int visibleRows, Turning turning) {
    const SeatInput input = press(well, [&] {
        return bestLanding(well.field().cutTo(visibleRows), well.piece(), manner_.leastRows, turning)
            .value_or(Landing{})
            .firstKey;
    });
    return input.pressed.has(Button::Action) && !mayDrop ? SeatInput{} : input;
}

std::optional<int> ComputerHands::pick(const Well& well, const Offer& offer) {
    if (offer.picked || manner_.temper == Picker::Nobody || !isDue(well))
        return {};
    // A kind picker picks for its own well. A hostile picker cannot know how many rows its rival saves up.
    const int leastRows = manner_.temper == Picker::Kind ? manner_.leastRows : 1;
    return choosePick(fieldAfter(well, leastRows), offer, manner_.temper, {}, leastRows);
}

} // namespace petka::tetris
