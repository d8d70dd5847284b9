#pragma once

#include "common/game/info/game_info.h"
#include "games/adventures/model/semester/semester.h"

/// The drawings of the semester's doors and offers, and the pictures that are made of them.
namespace petka::adventures {

/// Draws the sign of a door, or a question mark for none, within 46 units of the origin.
void drawSign(QPainter& painter, std::optional<Reward> reward);
/// Draws a door in a wall's face, with its threshold at the origin.
void drawDoorway(QPainter& painter, const Door& door, bool open);
inline constexpr QRectF kDoorwayBounds(-66, -92, 132, 104);
/// Draws what an offer gives, within 52 units of the origin. An upgrade is shown at `level`.
void drawPrize(QPainter& painter, const Offer& offer, int level = 1);

/// Draws the mode's Picture.
void drawSemesterPoster(QPainter& painter);
/// Returns a picture of a run's route and build.
Picture reportOf(const Semester& semester);
std::vector<HelpTopic> semesterHelp();

} // namespace petka::adventures
