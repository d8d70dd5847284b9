#pragma once

#include "games/tetris/model/field.h"

#include <QPainter>

namespace petka::tetris {

inline constexpr double kCell = 20;

/// The look of a well and its pieces. A shape has a similar hue in every skin but the original's.
enum class Skin {
    Original, ///< White graph paper and pure colours.
    Arcade,   ///< Glossy tiles, for the modes outside the campaign.
    Chalk,    ///< Chalk on a blackboard.
    Books,    ///< Books in a bookcase.
    Neon,     ///< Lights in the night.
    Gems      ///< Cut stones on velvet.
};

/// Returns the index, from 0 to 3, of the room, skin and rival of `chapter`, which counts from 1. A player's
/// own stage may name any chapter.
inline int roomOf(int chapter) {
    return (chapter - 1) % 4;
}

Skin skinOfChapter(int chapter);
QColor colourOf(Shape shape, Skin skin = Skin::Original);
/// Draws one cell of a piece, with its top left corner at the origin.
void drawBlock(QPainter& painter, Shape shape, Skin skin = Skin::Original);
/// Draws a well, or a box for a piece, with its frame around `area`.
void drawGrid(QPainter& painter, const QRectF& area, bool lined, Skin skin = Skin::Original);
/// Returns the colour of the panels beside the well.
QColor plateColourOf(Skin skin);

} // namespace petka::tetris
