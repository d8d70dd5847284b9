#include "common/paint/sketch.h"
#include "common/paint/viewport.h"
#include "common/text/text.h"
#include "games/adventures/model/tuning.h"
#include "games/adventures/view/original/maps.h"

namespace petka::adventures {
namespace {

constexpr QColor kEdge(0x3A, 0x3D, 0x48);

void drawPanel(QPainter& painter, const QRectF& area, const QColor& colour, double radius = 4) {
    painter.setPen(QPen(colour.darker(190), 2));
    drawBox(painter, area, radius, colour);
}

/// Draws a room's tiled floor and its walls, which lean outward as if seen from above.
void drawShell(QPainter& painter, const Level& level) {
    const QRectF floor = toRect(level.floor);
    const QRectF whole(0, 0, kViewUnits.x.real(), level.heightUnits.real());
    const auto wallAt = [&](double out) { return floor.adjusted(-out, -out, out, out); };
    painter.fillRect(whole, kEdge);
    for (const auto& [out, colour] :
         {std::pair<double, QRgb>{142, 0xF4F5F7}, {112, 0xF2A413}, {96, 0xE6E8EC}, {16, 0x8A6A2C}})
        painter.fillRect(wallAt(out), QColor(colour));
    painter.setPen(QPen(QColor(60, 64, 80, 50), 2));
    for (int part = 0; part <= 8; ++part) {
        const auto along = [&](const QRectF& r) {
            return QPointF(r.left() + r.width() * part / 8, r.top() + r.height() * part / 8);
        };
        const QRectF in = wallAt(16);
        const QRectF out = wallAt(142);
        painter.drawLines({QLineF(along(in).x(), in.top(), along(out).x(), out.top()),
                           QLineF(along(in).x(), in.bottom(), along(out).x(), out.bottom()),
                           QLineF(in.left(), along(in).y(), out.left(), along(out).y()),
                           QLineF(in.right(), along(in).y(), out.right(), along(out).y())});
    }
    painter.fillRect(floor, QColor(0x7F8592));
    constexpr int kSlab = 98;
    for (int row = 0; row * kSlab < floor.height(); ++row) {
        for (int column = 0; column * kSlab < floor.width(); ++column) {
            const QRectF tile =
                QRectF(floor.topLeft() + QPointF(column, row) * kSlab, QSizeF(kSlab, kSlab)) & floor;
            const QColor colour =
                QColor(0xADB2BE).lighter(98 + (row * 7 + column * column * 3) % 5 + 3 * ((row + column) % 2));
            painter.fillRect(tile.adjusted(1, 1, -1, -1), colour);
            painter.fillRect(QRectF(tile.left() + 1, tile.top() + 1, tile.width() - 2, 2),
                             colour.lighter(110));
        }
    }
    painter.setBrush(Qt::NoBrush);
    for (const double width : {10.0, 24.0}) {
        painter.setPen(QPen(QColor(20, 22, 40, 22), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(wallAt(-width / 2));
    }
}

// Each wall decoration below is drawn upward from the origin, which is on the edge of the floor.
void drawRoomDoor(QPainter& painter, const QColor& colour, const QString& number) {
    drawPanel(painter, {-66, -132, 132, 132}, 0x9A9EAA);
    drawPanel(painter, {-56, -123, 112, 123}, colour);
    drawPanel(painter, {-42, -62, 84, 48}, colour.lighter(118));
    drawPanel(painter, {-42, -110, 84, 34}, 0xF4F5F7);
    drawFittedText(painter, {-38, -110, 76, 34}, number, 24, kEdge);
    fillCircle(painter, {48, -68}, 5, QColor(0xFFC233));
    fillRounded(painter, {-52, 6, 104, 38}, 6, QColor(60, 50, 60, 90));
}

void drawWindow(QPainter& painter) {
    drawPanel(painter, {-70, -124, 140, 78}, Qt::white);
    for (const double x : {-63.0, 3.0})
        drawPanel(painter, {x, -117, 60, 64}, 0x9AD4F5, 2);
    painter.setPen(roundPen(QColor(255, 255, 255, 170), 5));
    painter.drawLines({QLineF(-50, -68, -28, -104), QLineF(16, -68, 38, -104)});
    painter.setPen(Qt::NoPen);
    drawPolygon(painter, {{-62, 14}, {62, 14}, {110, 190}, {-34, 190}}, QColor(255, 250, 215, 42));
}

void drawNotices(QPainter& painter) {
    drawPanel(painter, {-76, -120, 152, 82}, 0xC79A5B);
    constexpr std::array<QRgb, 4> kNotes{0xFFFFFF, 0xBFE3FF, 0xFFFFFF, 0xFFC9D6};
    for (int note = 0; note < 4; ++note) {
        const Placed placed(painter, {-52.0 + 35 * note, -86.0 + 13 * (note % 2)}, 1, 9 - 7 * note);
        painter.fillRect(QRectF(-13, -18, 26, 36), QColor(kNotes[note]));
        for (const double y : {-7.0, 0.0, 7.0})
            painter.fillRect(QRectF(-8, y, 16, 1.6), QColor(0x8A8FA0));
        fillCircle(painter, {0, -15}, 2.5, QColor(0xD62839));
    }
}

void drawLockers(QPainter& painter) {
    for (int locker = 0; locker < 4; ++locker) {
        const double x = -92.0 + 46 * locker;
        drawPanel(painter, {x, -104, 46, 102}, QColor(locker % 2 == 0 ? 0x3D84B8 : 0x4C97CC), 2);
        for (const double y : {-92.0, -85.0, -78.0})
            painter.fillRect(QRectF(x + 11, y, 24, 2.5), QColor(0x24506F));
        fillCircle(painter, {x + 36, -50}, 3, Qt::white);
    }
}

void drawDesk(QPainter& painter) {
    drawPanel(painter, {-19, -104, 38, 34}, 0x39507A, 9);
    drawPanel(painter, {-52, -76, 104, 68}, 0xCE9A5C);
    drawPanel(painter, {-38, -28, 50, 10}, 0x333747, 2);
    drawPanel(painter, {-34, -62, 42, 17}, 0xDADDE4, 2);
    const Placed sheet(painter, {31, -44}, 1, 12);
    painter.fillRect(QRectF(-11, -15, 22, 30), Qt::white);
}

void drawBlackboard(QPainter& painter) {
    drawPanel(painter, {-230, -130, 460, 108}, 0xA8733A);
    drawPanel(painter, {-221, -122, 442, 90}, 0x24503F, 2);
    const QColor chalk(255, 255, 255, 215);
    drawFittedText(painter, {-120, -120, 240, 86}, PHRASE("Adventures", "EXAM")(), 46, chalk);
    drawFittedText(painter, {-214, -112, 90, 70}, "O(n²)\nx = ?", 20, chalk);
    Sketch(painter).line({{140, -110}, {140, -48}, {206, -48}}, chalk, 2);
    Sketch(painter).line({{144, -54}, {162, -82}, {176, -66}, {202, -106}}, chalk, 2);
}

void drawClock(QPainter& painter) {
    drawPanel(painter, squareAround({0, -78}, 32), Qt::white, 32);
    Sketch(painter).line({{0, -96}, {0, -78}, {-12, -99}}, kEdge, 4);
}

enum class Wall { Top, Left, Right, Bottom };

void hang(QPainter& painter, const Level& level, Wall wall, double along,
          const std::function<void(QPainter&)>& draw) {
    const QRectF floor = toRect(level.floor);
    const std::array<QPointF, 4> feet{
        {{along, floor.top()}, {floor.left(), along}, {floor.right(), along}, {along, floor.bottom()}}};
    constexpr std::array kDegrees{0, -90, 90, 180};
    const Placed placed(painter, feet[static_cast<int>(wall)], 1, kDegrees[static_cast<int>(wall)]);
    draw(painter);
}

std::function<void(QPainter&)> door(const char* number, QRgb colour = 0x8A5533) {
    return
        [=](QPainter& painter) { drawRoomDoor(painter, colour, PHRASE("Adventures", "B%1")().arg(number)); };
}

} // namespace

void drawBarracks(QPainter& painter) {
    const Level& level = kLevels[1];
    drawShell(painter, level);
    hang(painter, level, Wall::Left, level.exit.centre().y.real(), door("2.2", 0x232733));
    hang(painter, level, Wall::Left, 930, door("2.1"));
    hang(painter, level, Wall::Right, 350, door("3.2"));
    hang(painter, level, Wall::Right, 930, door("3.1"));
    hang(painter, level, Wall::Left, 640, drawNotices);
    hang(painter, level, Wall::Right, 1190, drawNotices);
    hang(painter, level, Wall::Right, 640, drawLockers);
    hang(painter, level, Wall::Left, 1190, drawLockers);
    hang(painter, level, Wall::Top, 640, drawClock);
    for (const double x : {380.0, 900.0}) {
        hang(painter, level, Wall::Top, x, drawWindow);
        hang(painter, level, Wall::Bottom, x, drawWindow);
    }
    hang(painter, level, Wall::Bottom, 640, door("1", 0x3D84B8));
}

void drawExamRoom(QPainter& painter) {
    const Level& level = kLevels[kExamLevel];
    drawShell(painter, level);
    hang(painter, level, Wall::Top, 640, drawBlackboard);
    hang(painter, level, Wall::Top, 270, drawWindow);
    hang(painter, level, Wall::Top, 1000, drawClock);
    for (const double y : {230.0, 360.0, 490.0, 620.0})
        hang(painter, level, Wall::Left, y, drawDesk);
    for (const double y : {230.0, 360.0})
        hang(painter, level, Wall::Right, y, drawDesk);
    hang(painter, level, Wall::Right, 560, door("2.2", 0x232733));
}

} // namespace petka::adventures
