#include "games/tetris/view/art.h"

#include "common/paint/sketch.h"

namespace petka::tetris {

void drawBlock(QPainter& painter, const Block& block, Skin skin) {
    const QRectF cell(0, 0, kCell, kCell);
    if (block.shape) {
        drawBlock(painter, *block.shape, skin);
    } else if (block.filled()) {
        fillRounded(painter, cell, 2, QColor(0x4C5258));
        fillRounded(painter, cell.adjusted(1, 1, -1, -1), 1.5,
                    verticalGradient(cell, QColor(0xA3AAB0), QColor(0x7C848B)));
    }
    if (block.special == Block::Special::Coin) {
        fillCircle(painter, cell.center(), 8.6, QColor(0x7A5200));
        fillCircle(painter, cell.center(), 7.6, kGold);
        fillRing(painter, cell.center(), 4.4, 5.5, QColor(0xC98C00));
        fillCircle(painter, {7, 6.5}, 1.5, Qt::white);
    } else if (block.special == Block::Special::Figure) {
        fillCircle(painter, cell.center(), 6.2, kInk);
        painter.fillPath(starPath(cell.center(), 5.4, 2.3, 5), Qt::white);
    }
}

// On the original's white well the outline is dark, so that yellow and cyan shadows show too.
void drawShadow(QPainter& painter, Shape shape, Skin skin) {
    const QColor colour = colourOf(shape, skin);
    const bool onWhite = skin == Skin::Original;
    painter.setPen(onWhite ? QPen(blend(colour, QColor(0x202020), 0.7), 1.8)
                           : QPen(blend(colour, Qt::white, 0.3), 1.4, Qt::DotLine));
    drawBox(painter, {1.8, 1.8, kCell - 3.6, kCell - 3.6}, 2, withAlpha(colour, onWhite ? 0.3 : 0.22));
}

void drawPiece(QPainter& painter, Shape shape, int quarters, QPointF centre, Skin skin) {
    const std::array squares = Tetramino{shape, {}, quarters}.squares();
    QRectF bounds;
    for (const Square square : squares)
        bounds |= QRectF(cornerOf(square), QSizeF(kCell, kCell));
    for (const Square square : squares) {
        const Placed placed(painter, centre - bounds.center() + cornerOf(square));
        drawBlock(painter, shape, skin);
    }
}

void drawStack(QPainter& painter, const QStringList& stack, int floor, Skin skin) {
    for (int row = 0; row < stack.size(); ++row) {
        for (int x = 0; x < stack[row].size(); ++x) {
            const Placed cell(painter, cornerOf({x, floor - static_cast<int>(stack.size()) + row}));
            drawBlock(painter, Block::written(stack[row][x].toLatin1()).value_or(Block{}), skin);
        }
    }
}

void drawPickMark(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setPen(QPen(colour, 5));
    drawBox(painter, box.adjusted(-1, -1, 1, 1), 4, withAlpha(colour, 0.1));
    const Placed placed(painter, box.topRight() + QPointF(-5, 5));
    fillCircle(painter, {}, 12, colour);
    Sketch(painter).line({{-5.5, 0.5}, {-1.5, 4.5}, {5.5, -4}}, Qt::white, 3);
}

} // namespace petka::tetris
