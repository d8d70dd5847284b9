#include "games/bubbles/model/round.h"

namespace petka::bubbles {

Events Round::step(const Input& input) {
    Events events;
    if (status().over())
        return events;
    // The shot comes first: it was aimed at the balloons as they were drawn.
    const SeatInput& player = input[Seat::First];
    if (player.click && kField.contains(*player.click)) {
        countShot(*player.click, Seat::First, events);
        if (strike(*player.click, Seat::First, 1, events))
            award(events.back(), 1);
    }
    move(player, 0);
    if (aids(Seat::First).noHurry)
        addTime(kRoundSteps);
    if (balloons().empty())
        win(events);
    else
        watchClock(events);
    return events;
}

// Only a won round is ranked, by its time and then its accuracy.
Result Round::result() const {
    Result result = Result::ofOneSide(status());
    result.sides[0].entry =
        result.winner() ? std::optional(RecordEntry{true, status().score, accuracyPercent()}) : std::nullopt;
    return result;
}

} // namespace petka::bubbles
