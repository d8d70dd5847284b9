#pragma once

#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// Searches for a trick shot by simulating throws from several positions in many directions. Each call
/// simulates one throw, so the search takes a few seconds, as a person would.
class TrickSearch {
public:
    struct Choice {
        Fixed x;
        int degreesFromLeft = 90;
    };

    /// `offset`, from 0 to 1, shifts the positions that are tried.
    TrickSearch(StageRound round, Fixed offset) : round_(std::move(round)), offset_(offset) {}

    /// Simulates one more throw. Returns the best throw once all have been tried, and nothing before.
    std::optional<Choice> tryNext();

private:
    Choice choiceNumbered(std::size_t number) const;
    int worthOf(const Choice& choice) const;

    StageRound round_;
    Fixed offset_;
    std::vector<int> worths_;
};

} // namespace petka::bubbles
