#pragma once

#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

// The `draw` functions are for the unchanging parts of the screen, which are cached.

/// Fills `all` with the backdrop of the stage's chapter, or with a night sky of pieces outside the campaign.
void drawSurround(QPainter& painter, const QRectF& all, const Look& look);
void drawPlate(QPainter& painter, const QRectF& area, Skin skin);
/// Draws a coloured header at the top of `area`, with `name` and, below it, `role` unless that is empty.
void drawHead(QPainter& painter, const QRectF& area, const QString& name, const QString& role,
              const QColor& colour = kTeal);
void drawHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& line);
/// Draws a row for each key, starting at the top of `area`.
void drawKeyList(QPainter& painter, const QRectF& area, const std::vector<KeyLine>& lines, Skin skin);
/// Draws the boxes for the offered pieces, and labels each box that has an entry in `keys` with that key.
void drawOfferBoxes(QPainter& painter, const Station& station, const std::vector<KeyLine>& keys, Skin skin);
/// Draws the label above the offer boxes that says who picks.
void drawPickerLabel(QPainter& painter, const Station& station, const QString& words, const QColor& colour);

inline constexpr double kKeyLineHeight = 26;
inline constexpr double kExtraGoalsHeight = 104;

// The `paint` functions are for whatever changes during play.

void paintBlock(Canvas& canvas, QPointF corner, const Block& block, Skin skin, double opacity = 1);
void paintPiece(Canvas& canvas, QPointF centre, Shape shape, Skin skin, double scale, double opacity = 1);
void paintOffer(Canvas& canvas, const Station& station, const Offer& offer, Skin skin,
                const QColor& colour = kTeal);
/// Paints a mark at x = `left` for each queued grey row: amber, or red once the row is ready to rise.
void paintWaitingRubbish(Canvas& canvas, double left, const QRectF& well, const Board& board);
/// Paints a stage's extra goals and the progress toward them, starting at the top of `area`.
void paintExtraGoals(Canvas& canvas, const QRectF& area, const Scene& scene);

} // namespace petka::tetris
