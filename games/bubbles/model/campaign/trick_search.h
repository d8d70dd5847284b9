#pragma once

#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// Thinks a trick shot over, by imagining throws from several places in many directions. It imagines one at
/// each call, so that it takes a few seconds, as a person does.
class TrickSearch {
public:
    struct Choice {
        Fixed x;
        int degreesFromLeft = 90;
    };

    /// `firstPlace` varies the places that it tries.
    TrickSearch(StageRound round, Fixed firstPlace) : round_(std::move(round)), firstPlace_(firstPlace) {}

    /// Nothing until it has imagined them all.
    std::optional<Choice> thinkOn();

private:
    Choice choiceNumbered(std::size_t number) const;
    int worthOf(const Choice& choice) const;

    StageRound round_;
    Fixed firstPlace_;
    std::vector<int> worths_;
};

} // namespace petka::bubbles
