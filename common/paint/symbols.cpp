#include "common/paint/symbols.h"

#include "common/core/stage/marks.h"
#include "common/paint/drawing.h"

namespace petka {
namespace {

/// The path lies within about 10 units of the origin.
QPainterPath strokesOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::Back: return Path({-1, -7}).line({-8, 0}).line({-1, 7}).jump({-8, 0}).line({8, 0});
    case Symbol::Previous: return Path({3, -8}).line({-5, 0}).line({3, 8});
    case Symbol::Next: return Path({-3, -8}).line({5, 0}).line({-3, 8});
    case Symbol::Play: return polygonPath({{-5, -7}, {7, 0}, {-5, 7}});
    case Symbol::Book:
        return Path({0, -5})
            .arc({-4, -9}, {-10, -7})
            .line({-10, 6})
            .arc({-4, 4}, {0, 8})
            .arc({4, 4}, {10, 6})
            .line({10, -7})
            .arc({4, -9}, {0, -5})
            .line({0, 8});
    case Symbol::Help:
        return Path({-5, -4})
            .curve({-5, -11}, {6, -11}, {5, -4})
            .curve({4, -1}, {0, -1}, {0, 3})
            .jump({0, 8.5})
            .line({0, 8.6});
    case Symbol::Lock:
        return Path({-4.5, -1}).line({-4.5, -4}).curve({-4.5, -11}, {4.5, -11}, {4.5, -4}).line({4.5, -1});
    case Symbol::Tick: return Path({-8, 0}).line({-2, 6}).line({8, -6});
    case Symbol::Cross: return Path({-6, -6}).line({6, 6}).jump({6, -6}).line({-6, 6});
    case Symbol::Ring: break;
    }
    QPainterPath ring;
    ring.addEllipse(QPointF(), 6.5, 6.5);
    return ring;
}

QPainterPath strokesOfMark(int mark) {
    if (mark == kTopMark)
        return Path({5.5, -8})
            .lines({{-2.5, -8}, {-4.5, -1}})
            .curve({0, -4}, {6, -2}, {5, 3.5})
            .curve({4, 9}, {-3, 10}, {-6, 6});
    if (mark == kPassMark)
        return Path({-4, -6})
            .curve({-1, -10}, {6, -9}, {4.5, -4})
            .arc({3.5, -1}, {-1, -0.7})
            .curve({8, -1}, {6, 9}, {-1, 8.5})
            .arc({-4, 8.3}, {-5.5, 6});
    return Path({-1.5, -8.5}).line({-6, 2.5}).line({6, 2.5}).jump({4, -5}).line({2, 9});
}

} // namespace

void drawSymbol(QPainter& painter, Symbol symbol, QPointF centre, double radius, const QColor& colour) {
    const Placed placed(painter, centre, radius / 10);
    const QPainterPath strokes = strokesOf(symbol);
    painter.strokePath(strokes, roundPen(colour, symbol == Symbol::Book ? 2.3 : 3.2));
    if (symbol == Symbol::Play)
        painter.fillPath(strokes, colour);
    else if (symbol == Symbol::Lock)
        fillRounded(painter, {-8, -2, 16, 12}, 2.5, colour);
}

void drawMark(QPainter& painter, int mark, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 10);
    painter.strokePath(strokesOfMark(mark), roundPen(kRedInk, 2.9));
}

void drawStamp(QPainter& painter, int mark, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 100, -9);
    fillRing(painter, {}, 89, 100, kRedInk);
    // The inner ring has gaps, where the rubber took no ink.
    painter.setPen(roundPen(kRedInk, 3.5));
    for (const auto& [from, span] : {std::pair{10, 105}, {124, 60}, {190, 168}})
        painter.drawArc(squareAround({}, 79), 16 * from, 16 * span);
    drawMark(painter, mark, {}, 56);
    if (mark == kTopMark)
        for (const double x : {-56, 56})
            painter.fillPath(starPath({x, 0}, 13, 5.5, 5), kRedInk);
}

} // namespace petka
