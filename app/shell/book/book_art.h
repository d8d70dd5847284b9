#pragma once

#include "common/game/screens/cup_art.h"

#include <QPainter>

namespace petka {

struct Winner {
    std::size_t rank;
    QList<int> faces;
};

/// Draws the Picture behind the book.
void drawDesk(QPainter& painter);
/// Draws the Picture on the bookmark of the family's spread.
void drawFamilyPicture(QPainter& painter);
void drawOpenBook(QPainter& painter, const QRectF& cover);

/// Draws the line under a row. The row of the player whom the book is open at is highlighted.
void drawRowPaper(QPainter& painter, const QRectF& row, bool highlighted = false);
/// Draws a gold, silver or bronze medal with its number. `rank` is 0, 1 or 2.
void drawPlaceMedal(QPainter& painter, std::size_t rank, QPointF centre, double radius);
/// Draws the tick that stands for a passed stage.
void drawPassedSign(QPainter& painter, QPointF centre, double radius);
/// Draws one face, or a pair within the same circle. No faces give the outline of a person.
void drawFaces(QPainter& painter, const QList<int>& faces, QPointF centre, double radius);
/// Draws a podium as large as fits in `area`, with up to three `winners` on it, the best first.
void drawPodium(QPainter& painter, const QList<Winner>& winners, const QRectF& area);
/// Draws a player beside a podium on which the cup still waits.
void drawEmptyPodium(QPainter& painter, int face, const QRectF& area);

} // namespace petka
