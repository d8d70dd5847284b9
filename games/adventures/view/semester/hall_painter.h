#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/semester/semester.h"

namespace petka::adventures {

/// Paints the offers, the doors and the cat of a semester's hall, in the map's coordinates.
void paintHall(Canvas& canvas, const Semester& semester);

} // namespace petka::adventures
