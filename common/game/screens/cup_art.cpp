#include "common/game/screens/cup_art.h"

#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/scenery.h"
#include "common/widgets/widgets.h"

namespace petka {

namespace {

void drawBunting(QPainter& painter, QPointF from, QPointF to, double sag, double flagSize) {
    constexpr std::array<QRgb, 5> kFlagColours{0xE0402F, 0xFFC933, 0x2BB34A, 0x3D8BF0, 0xE84FA3};
    const QPainterPath string = Path(from).arc((from + to) / 2 + QPointF(0, 2 * sag), to);
    painter.strokePath(string, roundPen(QColor(0x6C74B8), flagSize / 12));
    const int flags = qRound(string.length() / (1.25 * flagSize));
    for (int flag = 0; flag < flags; ++flag) {
        const double along = (flag + 0.5) / flags;
        const Placed placed(painter, string.pointAtPercent(along), flagSize, -string.angleAtPercent(along));
        painter.fillPath(polygonPath({{-0.45, 0}, {0.45, 0}, {0, 1}}),
                         QColor(kFlagColours[flag % kFlagColours.size()]));
    }
}

void drawSpotlights(QPainter& painter) {
    painter.fillRect(kPictureArea, verticalGradient(kPictureArea, kCupTheme.backdrop, QColor(0x3A2470)));
    for (const double side : {-1, 1})
        for (const double spread : {0, 95})
            painter.fillPath(polygonPath({{160 + 170 * side, -30},
                                          {160 + side * (spread - 70), 190},
                                          {160 + side * (spread + 5), 190}}),
                             QColor(190, 200, 255, 11));
}

} // namespace

void drawCupStage(QPainter& painter) {
    drawSpotlights(painter);
    for (const QPointF star : scatterIn(kPictureArea, 40, 5))
        painter.fillPath(starPath(star, 1.3, 0.4, 4), QColor(255, 255, 255, 50));
    drawBunting(painter, {-4, 13}, {84, -2}, 3, 5.5);
    drawBunting(painter, {236, -2}, {324, 13}, 3, 5.5);
}

void drawCupPoster(QPainter& painter) {
    drawSpotlights(painter);
    for (int ray = 0; ray < 14; ++ray) {
        const Placed turned(painter, kPictureArea.center(), 1, 360.0 * ray / 14);
        painter.fillPath(polygonPath({{0, 0}, polar(190, -6), polar(190, 6)}),
                         withAlpha(kCupTheme.accent, 0.13));
    }
    drawBunting(painter, {-4, 34}, {324, 34}, 5, 12);
    for (const auto& [face, centre] :
         {std::pair{9, QPointF(42, 104)}, {1, {94, 98}}, {4, {226, 98}}, {8, {278, 104}}})
        drawFace(painter, face, centre, 24);
    drawTrophy(painter, {160, 94}, 42);
}

void drawTrophy(QPainter& painter, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 20);
    const QColor gold(0xFFC933);
    const QColor edge(0xB8740A);
    for (const double side : {-1, 1})
        painter.strokePath(Path({11 * side, -13}).curve({22 * side, -15}, {19 * side, 0}, {7 * side, 1}),
                           roundPen(edge, 2.6));
    painter.setPen(roundPen(edge, 1.5));
    drawPolygon(painter, QPolygonF({{-2, 4}, {2, 4}, {4, 14}, {-4, 14}}), gold);
    drawShape(painter, Path({-12, -17}).line({12, -17}).curve({13, 15}, {-13, 15}, {-12, -17}), gold);
    painter.fillPath(starPath({0, -7}, 6, 2.6, 5), Qt::white);
    fillRounded(painter, {-10, 13, 20, 6}, 2, QColor(0x7A4A22));
}

} // namespace petka
