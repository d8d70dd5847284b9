#pragma once

#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// Finds the computer's next throw in a stage with limited darts, by simulating one candidate at a time.
class TrickSearch {
public:
    struct Choice {
        Fixed x;
        int degreesFromLeft = 90;
    };

    /// `offset` shifts the standing positions that are tried, by a fraction (0 to 1) of the gap between them.
    TrickSearch(Court court, Seat seat, Fixed offset)
        : court_(std::move(court)), seat_(seat), offset_(offset) {}

    /// Simulates the next untried throw. Once none is left, a call returns the best throw.
    std::optional<Choice> tryNext();

private:
    Choice choiceNumbered(std::size_t number) const;
    int worthOf(const Choice& choice) const;

    Court court_;
    Seat seat_;
    Fixed offset_;
    std::vector<int> worths_;
};

} // namespace petka::bubbles
