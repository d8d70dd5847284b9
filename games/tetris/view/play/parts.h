#pragma once

#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

// These are drawn once, into the backdrop.

/// Covers the window: with a stage's place, or else with the teal of the title.
void drawSurround(QPainter& painter, const QRectF& all, const Look& look);
void drawPlate(QPainter& painter, const QRectF& area);
/// A coloured head on a plate, with a line that may be empty below the name.
void drawHead(QPainter& painter, const QRectF& area, const QString& name, const QString& role,
              const QColor& colour = kTeal);
void drawHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& line);
/// From the top of `area`.
void drawKeyList(QPainter& painter, const QRectF& area, const std::vector<KeyLine>& lines);
/// With the picker's keys in their corners, unless there are none.
void drawOfferBoxes(QPainter& painter, const Station& station, const std::vector<KeyLine>& keys);
/// Says above the boxes who picks.
void drawPickerSign(QPainter& painter, const Station& station, const QString& words, const QColor& colour);

inline constexpr double kKeyLineHeight = 26;
inline constexpr double kExtraGoalsHeight = 104;

// These change in play.

/// A well whose game is over is pale, and has no falling piece.
void paintWell(Canvas& canvas, QPointF corner, const Well& well, bool over, const Look& look);
void paintPiece(Canvas& canvas, QPointF centre, Shape shape, double scale, double opacity = 1);
void paintOffer(Canvas& canvas, const Station& station, const Offer& offer, const QColor& colour = kTeal);
/// Beside a well, a mark for each waiting row: amber, and red once it may come in.
void paintWaitingRubbish(Canvas& canvas, double left, const QRectF& well, const Board& board);
/// A stage's two extra goals and how they stand, from the top of `area`.
void paintExtraGoals(Canvas& canvas, const QRectF& area, const Scene& scene);

} // namespace petka::tetris
