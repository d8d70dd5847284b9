#pragma once

#include "games/tetris/model/field.h"
#include "games/tetris/model/offer.h"

/// The one search behind every computer role.
namespace petka::tetris {

struct Plan {
    int worth = 0;
    Button firstKey = Button::Action; ///< of the shortest way there
};

/// The best landing that moves, turns and then a drop can reach. Nothing if the piece does not fit.
std::optional<Plan> bestPlan(const Field& field, const Tetramino& piece);

/// The offered piece whose best landing is the best, or for a hostile picker the worst, leaving out `barred`.
int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred);

} // namespace petka::tetris
