/// The colours and pictures of the Family Cup.
#pragma once

#include "common/paint/theme.h"

class QPainter;
class QPointF;

namespace petka {

inline const Theme kCupTheme{.backdrop = 0x171C45,
                             .panel = 0x2C3578,
                             .ink = Qt::white,
                             .muted = 0xC3C9EE,
                             .accent = 0xFFC933,
                             .onAccent = 0x2A1C00};

/// Draws the Picture behind the cup's screens: a stage with spotlights and bunting.
void drawCupStage(QPainter& painter);
/// Draws the Picture on the cup's tile and bookmark.
void drawCupPoster(QPainter& painter);
/// Draws the small cup that stands for a record or for a cup won.
void drawTrophy(QPainter& painter, QPointF centre, double radius);

} // namespace petka
