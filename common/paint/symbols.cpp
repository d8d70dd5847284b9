#include "common/paint/symbols.h"

#include "common/core/stage/marks.h"
#include "common/paint/drawing.h"

namespace petka {
namespace {

QPainterPath withCircle(QPainterPath path, QPointF centre, double radius) {
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath undoStrokes() {
    return Path({-3, -8}).line({-8, -3}).line({-3, 2}).jump({-8, -3}).line({2, -3}).curve({10, -3}, {10, 8},
                                                                                          {2, 8});
}

/// Symbols with many strokes need a finer pen.
bool isIntricate(Symbol symbol) {
    return symbol == Symbol::Book || symbol >= Symbol::Map;
}

QPainterPath lensStrokes() {
    return withCircle(Path({3.5, 3.5}).line({9.5, 9.5}).jump({-5, -2}).line({1, -2}), {-2, -2}, 7.3);
}

/// The symbols from Symbol::Pencil on, which stand for the workshop's tools and pages.
QPainterPath workshopStrokesOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::Pencil:
        return Path({-9, 9})
            .lines({{-7.5, 3}, {4.5, -9}, {9, -4.5}, {-3, 7.5}})
            .closed()
            .jump({1.5, -6})
            .line({6, -1.5});
    case Symbol::Rectangle: return polygonPath({{-9, -7}, {9, -7}, {9, 7}, {-9, 7}});
    case Symbol::Bucket:
        return withCircle(Path({-2, -8})
                              .lines({{6, 0}, {-2, 8}, {-10, 0}})
                              .closed()
                              .jump({-10, 0})
                              .line({6, 0})
                              .jump({-2, -8})
                              .line({-4.5, -10.5}),
                          {9, 7}, 1.3);
    case Symbol::Eraser:
        return Path({2, -8.5})
            .lines({{9.5, -1}, {1, 7.5}, {-5, 7.5}, {-9.5, 3}})
            .closed()
            .jump({-3.5, -3})
            .line({4, 4.5})
            .jump({1, 7.5})
            .line({9.5, 7.5});
    case Symbol::Mirror:
        return Path({-3.5, -6})
            .lines({{-3.5, 7}, {-10, 7}})
            .closed()
            .jump({3.5, -6})
            .lines({{3.5, 7}, {10, 7}})
            .closed()
            .jump({0, -10})
            .line({0, -8});
    case Symbol::Bin:
        return Path({-9, -6})
            .line({9, -6})
            .jump({-3, -9.5})
            .line({3, -9.5})
            .jump({-7, -6})
            .lines({{-5.5, 9.5}, {5.5, 9.5}, {7, -6}})
            .jump({0, -1.5})
            .line({0, 5});
    case Symbol::ZoomIn: {
        QPainterPath lens = lensStrokes();
        lens.addPath(Path({-2, -5}).line({-2, 1}));
        return lens;
    }
    case Symbol::ZoomOut: return lensStrokes();
    case Symbol::Note:
        return withCircle(
            withCircle(Path({-3.5, 6.5}).lines({{-3.5, -7}, {8, -9.5}, {8, 4}}), {-6, 6.8}, 2.3), {5.5, 4.3},
            2.3);
    case Symbol::Star: return starPath({0, 0.7}, 10, 4.6, 5);
    case Symbol::Swirl: {
        Path spiral({});
        for (int degrees = 0; degrees <= 780; degrees += 20)
            spiral.line(polar(degrees / 76.0, degrees));
        return spiral;
    }
    case Symbol::Clock: return withCircle(Path({0, -5}).lines({{0, 0}, {4, 2.5}}), {}, 9.3);
    case Symbol::Robot:
        return Path({-8.5, -5})
            .lines({{8.5, -5}, {8.5, 9}, {-8.5, 9}})
            .closed()
            .jump({0, -5})
            .line({0, -10})
            .jump({-3.5, -0.7})
            .line({-3.5, 0.3})
            .jump({3.5, -0.7})
            .line({3.5, 0.3})
            .jump({-3, 4.8})
            .line({3, 4.8});
    case Symbol::Dice: {
        QPainterPath dice;
        dice.addRoundedRect(QRectF(-9, -9, 18, 18), 3, 3);
        return withCircle(withCircle(withCircle(dice, {-4, -4}, 0.5), {}, 0.5), {4, 4}, 0.5);
    }
    case Symbol::Shelf:
        return Path({-10, 6})
            .line({10, 6})
            .jump({-6, 6})
            .line({-6, 10})
            .jump({6, 6})
            .line({6, 10})
            .jump({-7, 2})
            .line({-7, -7})
            .jump({-2, 2})
            .line({-2, -9.5})
            .jump({7.5, 2})
            .line({3, -7});
    default:
        return Path({-6, -9})
            .line({6, -9})
            .curve({6.5, 5}, {-6.5, 5}, {-6, -9})
            .jump({0, 2})
            .line({0, 9})
            .jump({-5, 9})
            .line({5, 9})
            .jump({-6, -7})
            .curve({-12, -7}, {-10, -1}, {-4, -1})
            .jump({6, -7})
            .curve({12, -7}, {10, -1}, {4, -1});
    }
}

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
    case Symbol::Pause: return Path({-4, -6.5}).line({-4, 6.5}).jump({4, -6.5}).line({4, 6.5});
    case Symbol::Again:
        return Path({7.5, 2.5})
            .curve({4, 12}, {-9, 9}, {-8, -1})
            .curve({-7, -9}, {3, -10}, {7, -3.5})
            .jump({8, -9})
            .line({7.5, -3})
            .line({1.5, -3});
    case Symbol::Undo: return undoStrokes();
    case Symbol::Redo: return QTransform::fromScale(-1, 1).map(undoStrokes());
    case Symbol::Plus: return Path({-7, 0}).line({7, 0}).jump({0, -7}).line({0, 7});
    case Symbol::Map:
        return Path({-10, -6})
            .lines({{-3.5, -8.5}, {3.5, -6}, {10, -8.5}, {10, 6}, {3.5, 8.5}, {-3.5, 6}, {-10, 8.5}})
            .closed()
            .jump({-3.5, -8.5})
            .line({-3.5, 6})
            .jump({3.5, -6})
            .line({3.5, 8.5});
    case Symbol::Home:
        return Path({-10, 0})
            .lines({{0, -9}, {10, 0}})
            .jump({-7, -2})
            .lines({{-7, 8.5}, {-2, 8.5}, {-2, 3}, {2, 3}, {2, 8.5}, {7, 8.5}, {7, -2}});
    case Symbol::Menu:
        return Path({-8, -6}).line({8, -6}).jump({-8, 0}).line({8, 0}).jump({-8, 6}).line({8, 6});
    case Symbol::Eye:
        return withCircle(Path({-10.5, 0}).arc({0, -13}, {10.5, 0}).arc({0, 13}, {-10.5, 0}), {}, 2.4);
    case Symbol::Aid: {
        Path spokes({});
        for (const int degrees : {45, 135, 225, 315})
            spokes.jump(polar(4.5, degrees)).line(polar(9, degrees));
        return withCircle(withCircle(spokes, {}, 9.3), {}, 4);
    }
    case Symbol::Bulb:
        return Path({-3, 4.5})
            .curve({-3, 1}, {-7, 1}, {-6.5, -4})
            .curve({-5.5, -11.5}, {5.5, -11.5}, {6.5, -4})
            .curve({7, 1}, {3, 1}, {3, 4.5})
            .closed()
            .jump({-2, 9})
            .line({2, 9});
    case Symbol::Flag: return Path({-6, 9}).lines({{-6, -9}, {8, -4}, {-6, 1}});
    case Symbol::Folder:
        return polygonPath({{-9.5, -7}, {-3, -7}, {-1, -4}, {9.5, -4}, {9.5, 7.5}, {-9.5, 7.5}});
    case Symbol::Person:
        return withCircle(Path({-6.5, 9}).curve({-6.5, -0.5}, {6.5, -0.5}, {6.5, 9}).closed(), {0, -5.5},
                          3.3);
    case Symbol::Shrink: {
        Path corners({});
        for (const QPointF way : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)})
            corners.jump({9 * way.x(), 3 * way.y()}).line(3 * way).line({3 * way.x(), 9 * way.y()});
        return corners;
    }
    case Symbol::Move: {
        Path arrows({});
        for (const int degrees : {0, 90, 180, 270})
            arrows.jump({})
                .line(polar(10, degrees))
                .jump(polar(7.6, degrees - 24))
                .lines({polar(10, degrees), polar(7.6, degrees + 24)});
        return arrows;
    }
    case Symbol::Drop:
        return Path({0, -9})
            .line({0, 3})
            .jump({-5.5, -2})
            .lines({{0, 3.5}, {5.5, -2}})
            .jump({-8, 8.5})
            .line({8, 8.5});
    case Symbol::Aim: {
        Path hairs({});
        for (const int degrees : {0, 90, 180, 270})
            hairs.jump(polar(3.5, degrees)).line(polar(10, degrees));
        return withCircle(hairs, {}, 7);
    }
    case Symbol::Burst: return starPath({}, 10, 5, 8);
    case Symbol::Dash: return Path({-8, -7}).lines({{-1, 0}, {-8, 7}}).jump({1, -7}).lines({{8, 0}, {1, 7}});
    case Symbol::Film:
        return Path({-10, -7.5})
            .lines({{10, -7.5}, {10, 7.5}, {-10, 7.5}})
            .closed()
            .jump({-1.5, -2})
            .lines({{2.2, 0}, {-1.5, 2}})
            .closed();
    case Symbol::Pin:
        return Path({-4.5, -9})
            .lines({{4.5, -9}, {3, -2}, {7, 3}, {-7, 3}, {-3, -2}})
            .closed()
            .jump({0, 3})
            .line({0, 10});
    case Symbol::Minus: return Path({-7, 0}).line({7, 0});
    case Symbol::Calendar:
        return Path({-8.5, -6.5})
            .lines({{8.5, -6.5}, {8.5, 8.5}, {-8.5, 8.5}})
            .closed()
            .jump({-8.5, -1.5})
            .line({8.5, -1.5})
            .jump({-4, -9.5})
            .line({-4, -6.5})
            .jump({4, -9.5})
            .line({4, -6.5});
    case Symbol::Copy:
        return Path({-8, -3})
            .lines({{3, -3}, {3, 9}, {-8, 9}})
            .closed()
            .jump({-3, -8.5})
            .lines({{8.5, -8.5}, {8.5, 4}});
    case Symbol::Ring: return withCircle({}, {}, 6.5);
    default: return workshopStrokesOf(symbol);
    }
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
    painter.strokePath(strokes, roundPen(colour, isIntricate(symbol) ? 2.3 : 3.2));
    if (symbol == Symbol::Play || symbol == Symbol::Person || symbol == Symbol::Flag)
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

void drawAidSign(QPainter& painter, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 10);
    const QColor blue(0x1668C8);
    fillRing(painter, {}, 3, 10, blue);
    painter.setPen(QPen(Qt::white, 4.4, Qt::SolidLine, Qt::FlatCap));
    for (const int degrees : {22, 112, 202, 292})
        painter.drawArc(squareAround({}, 6.5), 16 * degrees, 16 * 46);
}

} // namespace petka
