#include "common/game/screens/emblems.h"

#include "common/paint/scenery.h"
#include "common/widgets/widgets.h"

namespace petka {
namespace {

constexpr QPointF kMiddle = kPictureArea.center();
constexpr QColor kGold(0xFF, 0xC9, 0x33);
constexpr QColor kDarkGold(0xB8, 0x74, 0x0A);

} // namespace

void drawCup(QPainter& painter) {
    const Placed placed(painter, kMiddle);
    for (int ray = 0; ray < 12; ++ray)
        painter.fillPath(polygonPath({{0, 0}, polar(88, 30 * ray - 7), polar(88, 30 * ray + 7)}),
                         withAlpha(kGold, 0.25));
    constexpr std::array<QRgb, 4> kConfetti{0xE0402F, 0x2B9A3E, 0x1E66D0, 0xE84FA3};
    for (int piece = 0; piece < 14; ++piece) {
        const Placed scrap(painter, polar(68 + piece % 3 * 7, 26 * piece + 8), 1, 47 * piece);
        fillRounded(painter, {-4, -2.5, 8, 5}, 1, QColor(kConfetti[piece % kConfetti.size()]));
    }
    for (const double side : {-1, 1}) {
        const Path handle = Path({32 * side, -42}).curve({68 * side, -48}, {58 * side, -2}, {22 * side, 0});
        painter.strokePath(handle, roundPen(kDarkGold, 11));
        painter.strokePath(handle, roundPen(kGold, 5));
    }
    painter.setPen(roundPen(kDarkGold, 3));
    drawShape(painter,
              Path({-7, 14}).line({7, 14}).arc({6, 36}, {22, 42}).line({-22, 42}).arc({-6, 36}, {-7, 14}),
              kGold.darker(108));
    drawShape(painter, Path({-38, -54}).line({38, -54}).curve({40, 42}, {-40, 42}, {-38, -54}), kGold);
    painter.strokePath(Path({-27, -44}).arc({-27, -18}, {-18, -5}), roundPen(QColor(0xFFF3C4), 5));
    painter.fillPath(starPath({3, -23}, 17, 7.5, 5), Qt::white);
    fillRounded(painter, {-32, 42, 64, 18}, 4, QColor(0x7A4A22));
    fillRounded(painter, {-15, 47, 30, 8}, 2, kGold);
}

void drawMedal(QPainter& painter) {
    const Placed placed(painter, kMiddle);
    for (const double side : {-1, 1})
        painter.fillPath(polygonPath({{44 * side, -78}, {14 * side, -78}, {-14 * side, -4}, {14 * side, -4}}),
                         QColor(side < 0 ? 0x1E66D0 : 0xE0402F));
    fillCircle(painter, {0, 28}, 47, kDarkGold);
    fillCircle(painter, {0, 28}, 44, kGold);
    fillRing(painter, {0, 28}, 33, 36, kDarkGold);
    painter.fillPath(starPath({0, 29}, 26, 11, 5), Qt::white);
}

void drawRainCloud(QPainter& painter) {
    const Placed placed(painter, kMiddle);
    const QColor ink(0x2E3646);
    painter.setPen(roundPen(QColor(0x5B9BE0), 5));
    for (int drop = 0; drop < 6; ++drop) {
        const QPointF top(-50 + 22 * drop, drop % 2 == 0 ? 32 : 48);
        painter.drawLine(top, top + QPointF(-6, 18));
    }
    drawCloud(painter, {0, -2}, 1.6, 0x6B7689);
    drawCloud(painter, {0, -6}, 1.55, 0x9AA5B8);
    for (const double x : {-8, 24})
        fillCircle(painter, {x, -18}, 4, ink);
    painter.strokePath(Path({-2, 3}).arc({8, -7}, {18, 3}), roundPen(ink, 3.5));
}

} // namespace petka
