#include "games/tetris/view/art.h"

#include "common/paint/sketch.h"

namespace petka::tetris {

QColor colourOf(Shape shape) {
    constexpr std::array<QRgb, kShapes.size()> kColours{0xFFFF00, 0xFF00FF, 0xFF0000, 0x00FF00,
                                                        0x808000, 0x000080, 0x00FFFF};
    return kColours[static_cast<int>(shape)];
}

void drawBlock(QPainter& painter, Shape shape) {
    const QColor colour = colourOf(shape);
    const QRectF cell(0, 0, kCell, kCell);
    const QRectF bevel = cell.adjusted(1, 1, -1, -1);
    const QRectF face = cell.adjusted(3.5, 3.5, -3.5, -3.5);
    fillRounded(painter, cell, 2.5, blend(colour, Qt::black, 0.55));
    fillRounded(painter, bevel, 1.8,
                verticalGradient(bevel, blend(colour, Qt::white, 0.6), blend(colour, Qt::black, 0.28)));
    fillRounded(painter, face, 1.2,
                verticalGradient(face, blend(colour, Qt::white, 0.12), blend(colour, Qt::black, 0.05)));
    fillRounded(painter, {5, 5, 5, 1.8}, 0.9, QColor(255, 255, 255, 170));
}

void drawBlock(QPainter& painter, const Block& block) {
    const QRectF cell(0, 0, kCell, kCell);
    if (block.shape) {
        drawBlock(painter, *block.shape);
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

// The outline is dark, so that yellow and cyan shadows show on white too.
void drawShadow(QPainter& painter, Shape shape) {
    painter.setPen(QPen(blend(colourOf(shape), QColor(0x202020), 0.7), 1.8));
    drawBox(painter, {1.8, 1.8, kCell - 3.6, kCell - 3.6}, 2, withAlpha(colourOf(shape), 0.3));
}

void drawPiece(QPainter& painter, Shape shape, int quarters, QPointF centre) {
    const std::array squares = Tetramino{shape, {}, quarters}.squares();
    QRectF bounds;
    for (const Square square : squares)
        bounds |= QRectF(cornerOf(square), QSizeF(kCell, kCell));
    for (const Square square : squares) {
        const Placed placed(painter, centre - bounds.center() + cornerOf(square));
        drawBlock(painter, shape);
    }
}

void drawStack(QPainter& painter, const QStringList& stack, int floor) {
    for (int row = 0; row < stack.size(); ++row) {
        for (int x = 0; x < stack[row].size(); ++x) {
            const Placed cell(painter, cornerOf({x, floor - static_cast<int>(stack.size()) + row}));
            drawBlock(painter, Block::written(stack[row][x].toLatin1()).value_or(Block{}));
        }
    }
}

void drawGrid(QPainter& painter, const QRectF& area, bool lined) {
    fillRounded(painter, area.adjusted(-2, -2, 2, 2), 3,
                verticalGradient(area, QColor(0x7E7E7E), QColor(0xA4A4A4)));
    painter.fillRect(area, Qt::white);
    painter.setPen(QPen(QColor(0xD4D4D4), 0));
    const QPainter::RenderHints hints = painter.renderHints();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = 1; lined && x * kCell < area.width(); ++x)
        painter.drawLine(area.topLeft() + cornerOf({x, 0}), area.bottomLeft() + cornerOf({x, 0}));
    for (int y = 1; lined && y * kCell < area.height(); ++y)
        painter.drawLine(area.topLeft() + cornerOf({0, y}), area.topRight() + cornerOf({0, y}));
    painter.setRenderHints(hints);
    painter.setPen(Qt::NoPen);
}

void drawPickMark(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setPen(QPen(colour, 5));
    drawBox(painter, box.adjusted(-1, -1, 1, 1), 4, withAlpha(colour, 0.1));
    const Placed placed(painter, box.topRight() + QPointF(-5, 5));
    fillCircle(painter, {}, 12, colour);
    Sketch(painter).line({{-5.5, 0.5}, {-1.5, 4.5}, {5.5, -4}}, Qt::white, 3);
}

} // namespace petka::tetris
