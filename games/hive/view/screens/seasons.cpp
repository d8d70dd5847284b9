#include "games/hive/view/screens/seasons.h"

#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/landscape.h"

namespace petka::hive {
namespace {

constexpr std::array<QPointF, 6> kTrees{
    {{150, 172}, {850, 168}, {45, 235}, {925, 255}, {20, 400}, {940, 450}}};

void drawBareTree(QPainter& painter, QPointF foot, double scale, bool snowy) {
    const Placed placed(painter, foot, scale);
    const Path boughs = Path({0, 0})
                            .line({0, -74})
                            .jump({0, -26})
                            .arc({-20, -34}, {-26, -58})
                            .jump({0, -36})
                            .arc({20, -42}, {25, -66})
                            .jump({0, -52})
                            .line({-12, -70})
                            .jump({-17, -38})
                            .line({-34, -42})
                            .jump({18, -48})
                            .line({34, -50});
    if (snowy)
        painter.strokePath(boughs.translated(0, -2.5), roundPen(Qt::white, 5));
    painter.strokePath(boughs, roundPen(kBark, 4));
    fillRounded(painter, {-4, -30, 8, 32}, 2, kBark);
}

void drawTrees(QPainter& painter, QRgb first, QRgb second) {
    std::size_t index = 0;
    for (const QPointF foot : kTrees)
        drawTree(painter, foot, 1.5 * sizeAt(foot), QColor(++index % 3 == 0 ? second : first), kBark);
}

void drawApiary(QPainter& painter, bool snowy) {
    for (const auto& [x, colour] : {std::pair{232.0, 0xFFD75EU}, {712.0, 0x7DB7F0U}, {764.0, 0xE9826FU}}) {
        drawBoxHive(painter, {x, 168}, 0.8, QColor(colour));
        if (snowy)
            painter.strokePath(Path({x - 21, 132}).line({x, 120}).line({x + 21, 132}),
                               roundPen(Qt::white, 6));
    }
}

void drawFallenLeaves(QPainter& painter) {
    constexpr std::array<QRgb, 3> kLeaves{0xD9482B, 0xF2A51F, 0x9C4A1E};
    std::size_t index = 0;
    for (const QPointF at : scatterIn(kLand.adjusted(0, 26, 0, 0), 150, 12)) {
        const Placed placed(painter, at, sizeAt(at), 67 * at.x());
        painter.fillPath(Path({-8, 0}).arc({0, -8}, {9, 0}).arc({0, 8}, {-8, 0}),
                         QColor(kLeaves[index++ % kLeaves.size()]));
    }
}

void drawAutumnLand(QPainter& painter) {
    drawSky(painter, 0xE9895B, 0xFFE0A3);
    drawSun(painter, {600, 118}, 34, 0xFFF1C2);
    drawCloud(painter, {130, 62}, 1.1, 0xFAD2B0);
    drawLand(painter, 0xC0764A, 0xD9B558, 0xA9812F, 1);
    drawFallenLeaves(painter);
    drawTrees(painter, 0xE2702A, 0xC63D28);
}

} // namespace

void drawWinter(QPainter& painter) {
    drawSky(painter, 0x7F9FD0, 0xE3ECF8);
    drawSun(painter, {825, 70}, 24, 0xFFF6DC);
    drawLand(painter, 0xC3D4EC, 0xF8FBFF, 0xC9DBF2, 1);
    for (const QPointF at : scatterIn(kLand.adjusted(0, 50, 0, 0), 16, 4))
        painter.strokePath(Path(at).arc(at + QPointF(34, -14), at + QPointF(76, 0)),
                           roundPen(QColor(0xB4C9E8), 3));
    for (const QPointF foot : kTrees)
        drawBareTree(painter, foot, 1.5 * sizeAt(foot), true);
    drawApiary(painter, true);
    for (const QPointF flake : scatterIn(kScene, 170, 7))
        fillCircle(painter, flake, 1.4 + 1.6 * std::fmod(flake.x(), 1.0), Qt::white);
}

void drawThaw(QPainter& painter) {
    drawSky(painter, 0x79B8E0, 0xE6F5F2);
    drawSun(painter, {120, 62}, 28, 0xFFF3B0);
    drawCloud(painter, {800, 58}, 1.1, Qt::white);
    drawLand(painter, 0xE2EDF2, 0xA9B878, 0x7C9A56, 1);
    painter.setPen(Qt::NoPen);
    for (const QPointF at : scatterIn(kLand.adjusted(0, 40, 0, 0), 15, 2)) {
        drawOval(painter, at, 44 * sizeAt(at), 11 * sizeAt(at), 0xF2F8FC);
        drawOval(painter, at + QPointF(26, 7), 30 * sizeAt(at), 8 * sizeAt(at), 0xF2F8FC);
    }
    const Path brook =
        Path({560, 165}).curve({420, 215}, {700, 270}, {520, 340}).curve({380, 400}, {560, 470}, {400, 560});
    painter.strokePath(brook, roundPen(QColor(0xD8F1F7), 34));
    painter.strokePath(brook, roundPen(QColor(0x56B4D8), 26));
    for (const QPointF at : scatterIn(kLand.adjusted(0, 40, 0, 0), 40, 9))
        drawFlower(painter, at, 5.5 * sizeAt(at), 4, at.x() < 480 ? QColor(0x9B7BEF) : QColor(Qt::white),
                   0xFFC933);
    for (const QPointF foot : kTrees)
        drawBareTree(painter, foot, 1.5 * sizeAt(foot), false);
    drawApiary(painter, false);
}

void drawSpring(QPainter& painter) {
    drawSky(painter, 0x8CCBF5, 0xFFF0F5);
    int band = 0;
    for (const QRgb colour : {0xF58E8EU, 0xFAD68AU, 0xA5E0A0U, 0x9DB7F2U}) {
        const double inner = 392 - 9 * band++;
        fillRing(painter, {480, 430}, inner, inner + 9.5, QColor(colour));
    }
    drawCloud(painter, {190, 96}, 1, Qt::white);
    drawLand(painter, 0xB6E0A8, 0xB9E67E, 0x7CC757, 1);
    for (const QPointF at : scatterIn(kLand.adjusted(0, 30, 0, 0), 90, 5))
        drawFlower(painter, at, 6 * sizeAt(at), 5, QColor(std::fmod(at.x(), 2.0) < 1 ? 0xFFE14D : 0xFFFFFF),
                   kOrange);
    drawTrees(painter, 0xF7AFC6, 0xFBE4EA);
    drawApiary(painter, false);
    for (const QPointF at : {QPointF(262, 116), QPointF(690, 108), QPointF(792, 100)})
        drawFlyingBee(painter, at, 9, at.x() / 9 - 60);
}

void drawSummer(QPainter& painter) {
    drawSky(painter, 0x2F95E8, 0xC4E8FB);
    drawSun(painter, {840, 52}, 36, 0xFFF3B0);
    drawLand(painter, 0x86BD6A, 0x74BD47, 0x3F8F35, 1);
    int index = 0;
    for (const QPointF at : scatterIn(kLand.adjusted(-10, 30, 10, 0), 150, 6))
        drawFlower(painter, at, 10 * sizeAt(at), 6,
                   QColor(std::array{0xE8353F, 0xF768A8, 0x5B7BE8}[index++ % 3]), 0xFFF3B0);
    drawTrees(painter, 0x2F8436, 0x4C9F45);
    drawApiary(painter, false);
    drawFlyingBee(painter, {110, 96}, 15, 30);
    drawFlyingBee(painter, {690, 104}, 11, -25);
}

void drawAutumn(QPainter& painter) {
    drawAutumnLand(painter);
    drawApiary(painter, false);
    for (const double x : {268, 292})
        drawJar(painter, {x, 172}, 0.19);
}

void drawHoneyFair(QPainter& painter) {
    drawAutumnLand(painter);
    for (const double x : {200, 740})
        fillRounded(painter, {x, 360, 20, 130}, 4, kBark.darker(125));
    fillRounded(painter, {160, 344, 640, 24}, 8, kBark);
}

} // namespace petka::hive
