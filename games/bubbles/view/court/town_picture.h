#pragma once

#include "common/widgets/widgets.h"
#include "games/bubbles/model/court/plan.h"
#include "games/bubbles/view/man_art.h"

/// What the pictures of the menus, the help and the story are put together from, in the units of a Court.
namespace petka::bubbles {

/// The area of a court that pictures show. It has the aspect ratio of a Picture.
inline constexpr QRectF kTownPicture(0, 0, 800, 450);

/// Returns a picture of a town. `more` draws over it.
Picture townPicture(Town town, std::vector<PlacedSight> sights, Picture more = {});
void put(QPainter& painter, QPointF at, double scale, const TourBalloon& balloon);
/// Draws a player's character, standing on the ground at `x`.
void putMan(QPainter& painter, double x, const Pose& pose);

} // namespace petka::bubbles
