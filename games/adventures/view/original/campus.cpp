#include "common/core/maths/random.h"
#include "common/paint/scenery.h"
#include "common/paint/sketch.h"
#include "common/paint/viewport.h"
#include "common/text/text.h"
#include "games/adventures/model/tuning.h"
#include "games/adventures/view/original/maps.h"

namespace petka::adventures {
namespace {

constexpr QColor kShade(10, 25, 10, 60);
constexpr QColor kPaint(255, 255, 255, 120);

void scatter(QPainter& painter, const QRectF& area, const QRectF& part, int count, double size,
             std::array<QColor, 2> colours) {
    Random random(count, Stream::Decoration);
    const Box box{0, 0, Fixed::fromReal(area.width()), Fixed::fromReal(area.height())};
    for (int i = 0; i < count; ++i)
        if (const QPointF at = area.topLeft() + toPoint(random.pointIn(box)); part.contains(at))
            painter.fillRect(QRectF(at, QSizeF(2.2, size)), colours[i % 2]);
}

void drawTreeTop(QPainter& painter, QPointF at, double radius, const QColor& leaves) {
    fillCircle(painter, at + QPointF(12, 14), radius, kShade);
    for (const auto& [size, colour] :
         {std::pair{1.0, leaves.darker(175)}, {0.93, leaves}, {0.6, leaves.lighter(122)}}) {
        const QPointF centre = at - QPointF(1, 1) * radius * (1 - size) * 0.3;
        fillCircle(painter, centre, 0.7 * size * radius, colour);
        for (int tuft = 0; tuft < 8; ++tuft)
            fillCircle(painter, centre + polar(0.64 * size * radius, 45 * tuft + at.y()),
                       0.37 * size * radius, colour);
    }
}

void drawBench(QPainter& painter, QPointF at) {
    const Placed placed(painter, at);
    fillRounded(painter, {-16, -48, 44, 112}, 5, kShade);
    for (const double y : {-42.0, 34.0})
        fillRounded(painter, {-24, y, 48, 8}, 3, QColor(0x2B2E36));
    painter.setPen(QPen(QColor(0x5E3A1A), 1.5));
    for (const double x : {-21.0, -6.0, 9.0})
        drawBox(painter, {x, -55, 12, 110}, 3, 0xC48A48);
}

void drawFlowers(QPainter& painter, QPointF at) {
    fillCircle(painter, at, 36, QColor(0xB9B4A6));
    fillCircle(painter, at, 30, QColor(0x4B3421));
    for (int flower = 0; flower < 11; ++flower) {
        const QPointF centre = at + polar(7.5 * std::sqrt(flower), 137.5 * flower);
        fillCircle(painter, centre, 6, QColor(flower % 3 == 0 ? 0xFFFFFF : 0xF06A9B));
        fillCircle(painter, centre, 2.2, QColor(0xFFC233));
    }
}

void drawRoadMarks(QPainter& painter) {
    for (int y = 40; y < 1500; y += 130)
        if (y < 560 || y > 760)
            painter.fillRect(QRectF(636, y, 8, 66), kPaint);
    for (int x = 215; x < 1090; x += 74)
        painter.fillRect(QRectF(x, 630, 38, 120), kPaint);
    for (int y = 900; y <= 1380; y += 120)
        painter.fillRect(QRectF(950, y, 160, 5), kPaint);
    for (const QPointF at : {QPointF(400, 1120), QPointF(870, 330)}) {
        fillCircle(painter, at, 34, QColor(0x6B6E73));
        fillCircle(painter, at, 29, QColor(0x80848A));
        for (int bar = -2; bar <= 2; ++bar)
            fillRounded(
                painter,
                {at + QPointF(-20 + 3 * std::abs(bar), 9 * bar - 1.5), QSizeF(40 - 6 * std::abs(bar), 3)}, 1,
                QColor(0x63666B));
    }
    painter.setPen(roundPen(QColor(40, 40, 46, 60), 2));
    for (const QPointF at : {QPointF(300, 880), QPointF(780, 1290), QPointF(980, 130), QPointF(470, 480)})
        painter.drawPolyline(QPolygonF{{0, 0}, {18, 14}, {22, 38}, {47, 49}, {52, 76}}.translated(at));
}

void drawPathToBarracks(QPainter& painter, const QRectF& exit) {
    const QRectF path(0, exit.top(), 160, exit.height());
    painter.fillRect(path.adjusted(0, -9, -10, 9), QColor(0xD5D3CB));
    painter.fillRect(path, QColor(0xB3A48C));
    for (int row = 0; row < 5; ++row)
        for (int column = 0; column < 4; ++column)
            fillRounded(painter, {column * 40.0 + 1.5, path.top() + row * 44 + 1.5, 37, 41}, 4,
                        QColor((row + column) % 3 == 0 ? 0xD9C9AC : 0xCDBDA0));
    const double middle = exit.center().y();
    Sketch(painter).line({{285, middle - 42}, {243, middle}, {285, middle + 42}}, kPaint, 16);
    const QRectF sign(8, exit.top() - 66, 134, 44);
    fillRounded(painter, sign.translated(5, 6), 7, kShade);
    fillRounded(painter, sign, 7, Qt::white);
    fillRounded(painter, sign.adjusted(3, 3, -3, -3), 5, QColor(0x1D5FB8));
    drawFittedText(painter, sign.adjusted(8, 0, -8, 0), PHRASE("Adventures", "Barracks")(), 24, Qt::white);
}

void drawCampus(QPainter& painter, const QRectF& part) {
    const QRectF road = toRect(kLevels[0].floor);
    painter.fillRect(road, QColor(0x979A9E));
    scatter(painter, road, part, 7000, 2.2, {QColor(0xA9ACB0), QColor(0x86898E)});
    drawRoadMarks(painter);
    for (const double left : {0.0, road.right()}) {
        const QRectF lawn(left, 0, road.left(), road.height());
        painter.fillRect(lawn, verticalGradient(lawn, QColor(0x3F8B35), QColor(0x347A2E)));
        scatter(painter, lawn, part, 1500, 7, {QColor(0x55A544), QColor(0x2A6827)});
        for (int y = 0; y < road.height(); y += 60)
            fillRounded(painter, {left == 0 ? road.left() - 12 : left, y + 1.0, 12, 58}, 2, QColor(0xD5D3CB));
    }
    drawPathToBarracks(painter, toRect(kLevels[0].exit));
    for (const QPointF at :
         {QPointF(95, 900), QPointF(95, 1290), QPointF(1185, 260), QPointF(1185, 700), QPointF(1185, 1130)})
        drawBench(painter, at);
    for (const QPointF at : {QPointF(70, 1025), QPointF(1215, 840), QPointF(1210, 385), QPointF(70, 520)})
        drawFlowers(painter, at);
    int kind = 0;
    for (const QPointF at : {QPointF(55, 70), QPointF(50, 640), QPointF(45, 775), QPointF(50, 1150),
                             QPointF(55, 1440), QPointF(1225, 90), QPointF(1228, 530), QPointF(1225, 975),
                             QPointF(1230, 1290), QPointF(1220, 1440)}) {
        drawTreeTop(painter, at, 70 + 5 * (kind % 3), QColor(kind % 4 == 2 ? 0xC9952B : 0x3C9A3F));
        ++kind;
    }
}

} // namespace

void drawGrounds(QPainter& painter, const QRectF& area, double border) {
    painter.fillRect(area.adjusted(-2, -2, 2, 2), QColor(0x26592A));
    const int trees = qCeil(std::max(area.width(), 110.0) * area.height() / 17'000);
    int kind = 0;
    for (const QPointF at : scatterIn(area, trees, border == area.left() ? 0 : 1)) {
        drawTreeTop(painter, at, 62 + 8 * (kind % 3), QColor(kind % 5 == 4 ? 0x7D6A25 : 0x2C7033));
        ++kind;
    }
    painter.fillRect(QRectF(border - 30, area.top(), 60, area.height()), kShade);
    painter.fillRect(QRectF(border - 22, area.top(), 44, area.height()), QColor(0x55534E));
    for (int stone = 0; stone * 48 < area.height(); ++stone)
        fillRounded(painter, {border - 20, area.top() + stone * 48 + 1, 40, 46}, 4,
                    QColor(stone % 3 == 1 ? 0x96928A : 0xA5A197));
}

void drawMap(QPainter& painter, int level, const QRectF& part) {
    const Placed restored(painter, {});
    if (level == 0)
        drawCampus(painter, part);
    else if (level == kExamLevel)
        drawExamRoom(painter);
    else
        drawBarracks(painter);
}

} // namespace petka::adventures
