#include "games/hive/view/screens/places.h"

#include "games/hive/model/level_text.h"
#include "games/hive/model/making/books.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/landscape.h"
#include "games/hive/view/screens/seasons.h"

namespace petka::hive {
namespace {

void drawFlowers(QPainter& painter, const QRectF& area, int count) {
    constexpr std::array<QRgb, 4> kPetals{0xFFFFFF, 0xF2545B, 0xFFFFFF, 0x8E7BEF};
    std::size_t index = 0;
    for (const QPointF at : scatterIn(area, count, 3))
        drawFlower(painter, at, 7 * sizeAt(at), 5, QColor(kPetals[index++ % kPetals.size()]), 0xFFC933);
}

void drawOpenMeadow(QPainter& painter) {
    drawSky(painter, 0x7CC6F2, 0xE4F6FB);
    drawSun(painter, {850, 48}, 30, 0xFFE680);
    for (const QPointF at : {QPointF(90, 84), QPointF(236, 92), QPointF(700, 80)})
        drawCloud(painter, at, 0.9, Qt::white);
    drawLand(painter, 0xA5D59A, 0xA9DB6E, 0x66B546, 0.5);
    drawFlowers(painter, kLand.adjusted(0, 30, 0, 0), 110);
}

} // namespace

void drawMeadow(QPainter& painter) {
    drawOpenMeadow(painter);
    for (const QPointF foot : {QPointF(40, 210), QPointF(925, 230), QPointF(20, 380), QPointF(935, 440)})
        drawTree(painter, foot, 1.7 * sizeAt(foot), 0x4C9F45, kBark);
    drawBoxHive(painter, {790, 150}, 0.8, 0xFFD75E);
    drawFlyingBee(painter, {120, 128}, 15, 30);
    drawFlyingBee(painter, {838, 112}, 11, -25);
}

void drawOrchard(QPainter& painter) {
    drawSky(painter, 0x9ED2F5, 0xFFEFF3);
    drawCloud(painter, {150, 60}, 1.1, Qt::white);
    drawCloud(painter, {820, 50}, 0.9, Qt::white);
    drawLand(painter, 0xBBDDB0, 0xC2E58E, 0x83C45E, 2);
    for (const QPointF at : scatterIn(kLand.adjusted(0, 30, 0, 0), 220, 5))
        fillCircle(painter, at, 2.4 * sizeAt(at), QColor(0xFFE3EC));
    int index = 0;
    for (const QPointF foot : scatterIn(kLand.adjusted(-20, 14, 20, 30), 34, 8)) {
        const double scale = 1.15 * sizeAt(foot);
        drawTree(painter, foot, scale, QColor(++index % 3 == 0 ? 0xFBE4EA : 0xF7AFC6), kBark);
        for (int blossom = 0; blossom < 7; ++blossom)
            fillCircle(painter,
                       foot + scale * (QPointF(0, -54) + polar(9 * std::sqrt(blossom), 137.5 * blossom)),
                       2.6 * scale, Qt::white);
    }
    drawFlyingBee(painter, {835, 105}, 14, -20);
}

void drawSunflowerField(QPainter& painter) {
    drawSky(painter, 0x3F9FE8, 0xCDEBFA);
    drawSun(painter, {120, 70}, 34, 0xFFF3B0);
    drawCloud(painter, {790, 60}, 1.2, Qt::white);
    drawLand(painter, 0xD9C66A, 0x8DB344, 0x4C8A30, 4);
    for (const QPointF at : scatterIn(kLand.adjusted(-10, 14, 10, 0), 190, 2)) {
        const double radius = 13 * sizeAt(at);
        fillCircle(painter, at + QPointF(0.6, 1.5) * radius, 0.42 * radius, QColor(0x3C7F2E));
        drawFlower(painter, at, radius, 9, 0xFFD21F, 0x7A4A1C);
    }
    drawFlyingBee(painter, {850, 108}, 15, -35);
}

void drawVineyard(QPainter& painter) {
    drawSky(painter, 0x7B5AA6, 0xFFB66B);
    drawSun(painter, {810, 104}, 38, 0xFFE2A0);
    drawCloud(painter, {140, 70}, 1.1, 0xF0B5B5);
    drawLand(painter, 0x8F5F86, 0xC98F55, 0x8F5A33, 1.2);
    for (int row = 0; row < 7; ++row) {
        const double y = 190 + row * (44 + 3 * row);
        const double scale = sizeAt({0, y});
        painter.fillRect(QRectF(0, y - 20 * scale, 960, 1.5), QColor(0x5C3A1E));
        for (int vine = 0; vine * 52 * scale < 1000; ++vine) {
            const Placed placed(painter, {(vine - row % 2 * 0.5) * 52 * scale, y}, scale);
            fillRounded(painter, {-2, -30, 4, 32}, 1, QColor(0x5C3A1E));
            for (const double x : {-14, 0, 14})
                fillCircle(painter, {x, x == 0 ? -28.0 : -23.0}, 11,
                           QColor((vine + row) % 4 == 0 ? 0xA3A23A : 0x5E8F37));
            for (const QPointF grape : {QPointF(6, -17), {12, -17}, {18, -17}, {9, -12}, {15, -12}, {12, -7}})
                fillCircle(painter, grape, 3.3, QColor(0x56287D));
        }
    }
    drawFlyingBee(painter, {125, 112}, 14, 25);
}

void drawMountain(QPainter& painter) {
    drawSky(painter, 0x141B45, 0x45559C);
    for (const QPointF star : scatterIn({0, 0, 960, 130}, 70, 1))
        fillCircle(painter, star, 0.8 + std::fmod(star.x(), 1.0), Qt::white);
    drawSun(painter, {825, 52}, 22, 0xF4F1DC);
    for (const QPointF peak : {QPointF(60, 70), {250, 84}, {470, 74}, {690, 80}, {910, 76}}) {
        const Placed placed(painter, peak);
        painter.fillPath(polygonPath({{0, 0}, {170, 130}, {-170, 130}}), QColor(0x6673AE));
        painter.fillPath(polygonPath({{0, 0}, {170, 130}, {20, 130}}), QColor(0x4E5A96));
        painter.fillPath(polygonPath({{0, 0}, {42, 32}, {18, 27}, {2, 39}, {-16, 26}, {-42, 32}}),
                         QColor(0xD5DDF5));
    }
    drawHills(painter, kScene, 380, 3, verticalGradient(kLand, QColor(0x37706B), QColor(0x1F4A4C)));
    constexpr std::array<QRgb, 3> kPaints{0xD9A93F, 0x5A8FD0, 0xC9625A};
    std::size_t index = 0;
    for (const QPointF foot : scatterIn(kLand.adjusted(0, 45, 0, 10), 44, 6)) {
        if (++index % 5 == 0) {
            drawBoxHive(painter, foot, 0.7 * sizeAt(foot), QColor(kPaints[index % kPaints.size()]));
            continue;
        }
        const Placed placed(painter, foot, sizeAt(foot));
        for (const double tier : {0, 1, 2})
            painter.fillPath(
                polygonPath({{0, -34 - 16 * tier}, {23 - 5 * tier, -17 * tier}, {5 * tier - 23, -17 * tier}}),
                QColor(0x153B3D));
    }
    for (const QPointF firefly : scatterIn(kLand, 26, 9))
        drawSun(painter, firefly, 2.2, 0xFFF08A);
}

void drawTitleScene(QPainter& painter) {
    drawOpenMeadow(painter);
    painter.strokePath(Path({980, 112}).curve({860, 160}, {720, 118}, {590, 150}), roundPen(kBark, 20));
    for (const QPointF at : {QPointF(596, 140), {640, 124}, {850, 122}, {905, 116}, {950, 150}}) {
        fillCircle(painter, at, 24, QColor(0x3F8F3C));
        fillCircle(painter, at + QPointF(-6, -7), 15, QColor(0x5DB050));
    }
    const Level level = parseLevels("bees: -\\/ -\n.ooo\noooo\n.oooo\n.ooo\n..oo\n..o").front();
    drawBoard(painter, {570, 128, 290, 350}, Board::restored(level, {{0, {2, 2}}}).value_or(Board(level)));
    drawFlyingBee(painter, {615, 440}, 40, 25);
    drawFlyingBee(painter, {838, 420}, 27, -30);
}

Place placeOfChapter(int chapter) {
    using enum Drift::Kind;
    const std::array<Place, 10> places{{{drawMeadow, {Speck, 0xFFFFFF, 2.4, {16, -5}}},
                                        {drawOrchard, {Petal, 0xFFC2D6, 4.5, {22, 26}}},
                                        {drawSunflowerField, {Light, 0xFFE066, 2, {10, -12}}},
                                        {drawVineyard, {Petal, 0xD9A03A, 5, {-20, 24}}},
                                        {drawMountain, {Light, 0xFFF08A, 2.6, {5, -7}}},
                                        {drawWinter, {Speck, 0xFFFFFF, 3.2, {-8, 34}, 20}},
                                        {drawThaw, {Speck, 0xCDEFFF, 2.2, {-6, 110}}},
                                        {drawSpring, {Petal, 0xFFFFFF, 4.5, {26, 20}}},
                                        {drawSummer, {Light, 0xFFF6C0, 2, {12, -9}}},
                                        {drawAutumn, {Petal, 0xE8702A, 6, {30, 34}}}}};
    return places.at(chapter - 1);
}

Place placeOf(const Puzzle& puzzle) {
    const int chapter = puzzle.source == Puzzle::Source::Campaign
                            ? (puzzle.number - 1) / kLevelsInChapter
                            : puzzle.level.comb.cells().size() % (kLevelsInBook / kLevelsInChapter);
    return placeOfChapter(chapter + 1);
}

} // namespace petka::hive
