#include "games/adventures/view/actors.h"

#include "common/paint/drawing.h"

#include <QtMath>

namespace petka::adventures {
namespace {

constexpr QColor kOutline(0x1C, 0x16, 0x22);
constexpr QColor kRed(0xE0, 0x1E, 0x37);
constexpr QColor kPage(0xFF, 0xF8, 0xE4);

double wave(int frame) {
    return std::sin(2 * M_PI * frame / kFrames);
}

void outlined(QPainter& painter, const QBrush& fill, double width = 2.5) {
    painter.setPen(roundPen(kOutline, width));
    painter.setBrush(fill);
}

void drawGlare(QPainter& painter, QPointF centre, double size, const QColor& white) {
    const Placed placed(painter, centre, size / 10);
    for (const double side : {-1.0, 1.0}) {
        outlined(painter, white, 2);
        QPainterPath eye({side * 3, -1});
        eye.lineTo(side * 20, -8);
        eye.cubicTo(side * 23, 10, side * 4, 13, side * 3, -1);
        painter.drawPath(eye);
        fillCircle(painter, {side * 10, 1.5}, 3.2, kOutline);
    }
}

/// One half of an open book, reaching `width` from the spine with its edge lifted by `lift`.
QPainterPath leaf(double width, double lift, double half) {
    QPainterPath path({0, 3 - half});
    path.quadTo(width / 2, -half - 5 - lift / 2, width, -half - lift);
    path.lineTo(width, half - 3 - lift);
    path.quadTo(width / 2, half - 7 - lift / 2, 0, half);
    path.closeSubpath();
    return path;
}

void drawCross(QPainter& painter, QPointF centre, double half, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(centre - QPointF(half, half), centre + QPointF(half, half));
    painter.drawLine(centre - QPointF(half, -half), centre + QPointF(half, -half));
}

void drawStudentsBody(QPainter& painter) {
    // The rucksack and its pocket.
    painter.setPen(roundPen(kOutline, 2.5));
    painter.setBrush(QColor(0x1F8F86));
    painter.drawRoundedRect(QRectF(-38, -19, 28, 38), 9, 9);
    painter.setBrush(QColor(0xFFC233));
    painter.drawRoundedRect(QRectF(-39, -11, 11, 22), 4, 4);
    // The arms, the shoulders and the straps.
    drawShape(painter,
              Path({-2, -31})
                  .curve({12, -33}, {24, -20}, {30, -9})
                  .line({21, -3})
                  .curve({15, -11}, {8, -16}, {-2, -16})
                  .closed(),
              QColor(0xE0582A));
    drawShape(painter,
              Path({-2, 31})
                  .curve({10, 33}, {19, 22}, {23, 11})
                  .line({14, 5})
                  .curve({10, 12}, {5, 16}, {-2, 16})
                  .closed(),
              QColor(0xE0582A));
    drawOval(painter, {-5, 0}, 15, 31, QColor(0xF26B38));
    painter.strokePath(Path({-18, -17}).arc({-4, -24}, {8, -17}).jump({-18, 17}).arc({-4, 24}, {8, 17}),
                       roundPen(QColor(0x146059), 4.5));
    // The pen that shoots, and the hands.
    drawShape(painter, Path({14, -5}).line({42, -5}).line({52, 0}).line({42, 5}).line({14, 5}).closed(),
              QColor(0x2D7FE0));
    drawShape(painter, Path({42, -5}).line({52, 0}).line({42, 5}).closed(), QColor(0xE8EEF6));
    for (const QPointF hand : {QPointF(30, -6), QPointF(21, 7)})
        drawOval(painter, hand, 5.5, 5.5, QColor(0xFFCFA3));
}

void drawStudentsHead(QPainter& painter) {
    drawOval(painter, {1, 0}, 15, 15, QColor(0xFFCFA3));
    drawShape(painter,
              Path({7, -14})
                  .line({12, -8})
                  .line({8, -5})
                  .line({12, 0})
                  .line({8, 4})
                  .line({11, 9})
                  .line({6, 14})
                  .curve({-24, 22}, {-24, -22}, {7, -14})
                  .closed(),
              QColor(0x5A3420));
    painter.strokePath(Path({-8, -5}).arc({-3, -9}, {3, -7}).jump({-9, 3}).arc({-3, 0}, {4, 3}),
                       roundPen(QColor(0x8A5533), 2));
}

} // namespace

void drawStudent(QPainter& painter, int frame) {
    for (const double side : {-1.0, 1.0}) {
        const double x = side * 19 * wave(frame);
        outlined(painter, QColor(0x2F4E8F));
        painter.drawRoundedRect(QRectF(std::min(x, 0.0) - 6, side * 12 - 7, std::abs(x) + 12, 14), 6, 6);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(x - 6, side * 12 - 7, 23, 14), 7, 7);
    }
    const Placed sway(painter, {}, 1, 3 * wave(frame));
    drawStudentsBody(painter);
    drawStudentsHead(painter);
}

void drawBullet(QPainter& painter) {
    fillCircle(painter, {}, 15, QColor(60, 200, 255, 70));
    fillCircle(painter, {}, 12, kOutline);
    fillCircle(painter, {}, 9.5, QColor(0x37C8FF));
    fillCircle(painter, {}, 5, Qt::white);
}

void drawEnemyShot(QPainter& painter) {
    drawCross(painter, {}, 8, roundPen(Qt::white, 13));
    drawCross(painter, {}, 8, roundPen(kOutline, 9));
    drawCross(painter, {}, 8, roundPen(kRed.lighter(115), 5.5));
}

void drawBook(QPainter& painter, int frame) {
    const double lift = 7 * wave(frame);
    const double width = 34 - std::abs(lift) / 2;
    for (const double side : {-1.0, 1.0}) {
        outlined(painter, QColor(0x8E1B4D));
        painter.drawPath(leaf(side * (width + 3), lift - 3, 28));
        outlined(painter, kPage, 1.5);
        painter.drawPath(leaf(side * (width - 3), lift + 1, 22));
        painter.setPen(roundPen(QColor(0xB4A58A), 1.5));
        for (const double y : {6.0, 11.0})
            painter.drawLine(QPointF(side * 7, y), QPointF(side * (width - 9), y - 1 - lift));
    }
    outlined(painter, QColor(255, 255, 255, 235), 1.2);
    painter.drawPath(leaf(27 * std::cos(M_PI * (frame + 0.5) / kFrames), 9, 21));
    outlined(painter, kRed, 1.5);
    painter.drawPolygon(
        QPolygonF{{-4, 20}, {4, 20}, {5 + lift / 3, 37}, {lift / 3, 33}, {-4 + lift / 3, 37}});
    drawGlare(painter, {0, -8}, 10, QColor(0xFFD93B));
}

void drawPaper(QPainter& painter, int frame, bool poised) {
    if (poised)
        painter.fillPath(starPath({}, 42, 30, 10), kRed);
    const double bend = 6 * wave(frame);
    const Placed tilt(painter, {}, 1, 1.5 * bend);
    QPainterPath sheet({-21, -27});
    sheet.lineTo(10, -27);
    sheet.lineTo(21, -16);
    sheet.cubicTo(21 + bend, -4, 21 - bend, 12, 21, 27);
    sheet.lineTo(-21, 27);
    sheet.cubicTo(-21 - bend, 12, -21 + bend, -10, -21, -27);
    outlined(painter, QColor(0xFFF27A), 3);
    painter.drawPath(sheet);
    outlined(painter, QColor(0xE0BC2E), 2);
    painter.drawPolygon(QPolygonF{{10, -27}, {10, -16}, {21, -16}});
    painter.setPen(roundPen(QColor(0x4F7FD0), 1.6));
    for (const double y : {9.0, 15.0, 21.0})
        painter.drawLine(QPointF(-14, y), QPointF(1, y));
    drawCross(painter, {10, 16}, 4, roundPen(kRed, 3));
    drawGlare(painter, {0, -6}, 8, Qt::white);
}

void drawPen(QPainter& painter, bool signalling) {
    if (signalling)
        painter.fillPath(starPath({30, 0}, 19, 10, 8), QColor(0xFF9A1F));
    outlined(painter, kPage);
    painter.drawPolygon(QPolygonF{{16, -15}, {38, 0}, {16, 15}});
    painter.setBrush(kRed);
    painter.drawPolygon(QPolygonF{{30, -5}, {38, 0}, {30, 5}});
    painter.setBrush(QColor(0xC9CED8));
    painter.drawRoundedRect(QRectF(-39, -8, 12, 16), 3, 3);
    painter.drawRoundedRect(QRectF(-29, -25, 30, 10), 4, 4);
    painter.setBrush(kRed);
    painter.drawRoundedRect(QRectF(-32, -19, 51, 38), 9, 9);
    const Placed face(painter, {-3, 0}, 1, -90);
    drawGlare(painter, {}, 8, Qt::white);
}

void drawFolder(QPainter& painter, int frame) {
    const Placed tilt(painter, {}, 1, 4 * wave(frame));
    outlined(painter, QColor(0x14607A), 3);
    painter.drawRoundedRect(QRectF(-42, -39, 36, 20), 5, 5);
    painter.drawRoundedRect(QRectF(-42, -30, 84, 64), 6, 6);
    for (const int sheet : {-1, 0, 1}) {
        const Placed placed(painter, QPointF(15 * sheet, 3 * wave(frame + 2 * sheet)), 1, 9 * sheet);
        outlined(painter, QColor(0xFFF27A), 2);
        painter.drawRect(QRectF(-17, -37, 34, 40));
    }
    outlined(painter, QColor(0x25A5C4), 3);
    painter.drawPolygon(QPolygonF{{-45, -17}, {45, -17}, {41, 36}, {-41, 36}});
    drawGlare(painter, {0, 2}, 13, Qt::white);
    painter.setPen(roundPen(kOutline, 3));
    painter.drawPolyline(QPolygonF{{-18, 26}, {-9, 20}, {0, 26}, {9, 20}, {18, 26}});
}

void drawBoss(QPainter& painter, int frame, Mood mood) {
    constexpr std::array<QRgb, 4> kScreens{0x1563C4, 0xB3132B, 0xFF9A1F, 0x1E9E55};
    const QColor screen(kScreens[static_cast<int>(mood)]);
    if (mood == Mood::Signalling)
        painter.fillPath(starPath({}, 92 + 4 * wave(frame), 72, 14), QColor(255, 60, 40, 200));
    outlined(painter, QColor(0x4A4F60), 3);
    painter.drawRect(QRectF(-10, 36, 20, 18));
    painter.drawRoundedRect(QRectF(-34, 51, 68, 11), 5, 5);
    painter.setBrush(QColor(0x333747));
    painter.drawRoundedRect(QRectF(-63, -55, 126, 97), 11, 11);
    const QRectF glass(-54, -46, 108, 77);
    fillRounded(painter, glass, 5, verticalGradient(glass, screen.lighter(135), screen.darker(130)));
    fillRounded(painter, {-54, -44 + 12.0 * frame, 108, 9}, 0, QColor(255, 255, 255, 45));
    fillRounded(painter, {-49, -42, 98, 6}, 3, QColor(0, 0, 0, 90));
    fillRounded(painter, {-49, -42, 98.0 - 15 * frame, 6}, 3, Qt::white);
    fillCircle(painter, {50, 36.5}, 2.2, frame < kFrames / 2 ? QColor(0x6CFF8A) : kOutline);
    if (mood == Mood::Beaten) {
        for (const double side : {-1.0, 1.0})
            drawCross(painter, {side * 22, -14}, 8, roundPen(Qt::white, 5));
        painter.drawLine(QPointF(-18, 15), QPointF(18, 15));
        return;
    }
    drawGlare(painter, {0, -16}, 19, Qt::white);
    const QRectF mouth(-32, 9, 64, mood == Mood::Smug ? 11 : 17);
    outlined(painter, Qt::white);
    painter.drawRoundedRect(mouth, 4, 4);
    for (int tooth = 1; tooth < 6; ++tooth)
        painter.drawLine(QPointF(-32 + tooth * 64 / 6.0, mouth.top()),
                         QPointF(-32 + tooth * 64 / 6.0, mouth.bottom()));
}

void drawCoffee(QPainter& painter) {
    fillCircle(painter, {}, 31, QColor(90, 230, 130, 110));
    outlined(painter, kPage);
    painter.drawPolygon(QPolygonF{{-15, -15}, {15, -15}, {11, 22}, {-11, 22}});
    painter.setBrush(QColor(0x1E9E55));
    painter.drawPolygon(QPolygonF{{-15, -5}, {15, -5}, {13, 13}, {-13, 13}});
    painter.setBrush(QColor(0x6B3F24));
    painter.drawRoundedRect(QRectF(-18, -22, 36, 9), 3, 3);
    painter.setPen(roundPen(Qt::white, 3.2));
    painter.drawLine(QPointF(-4.5, 4), QPointF(4.5, 4));
    painter.drawLine(QPointF(0, -0.5), QPointF(0, 8.5));
}

} // namespace petka::adventures
