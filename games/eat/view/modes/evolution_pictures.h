#pragma once

#include "common/paint/canvas.h"
#include "games/eat/model/evolution/evolution.h"

namespace petka::eat {

/// Paints the three cards from which the player chooses a mutation.
void paintOffer(Canvas& canvas, const Evolution& run);
/// Draws the creature's forms from the first to the last, in a picture of 800 x 450 units.
void drawLineOfForms(QPainter& painter, std::span<const Mutation> line);

} // namespace petka::eat
