#include "games/adventures/view/art/enemy_art.h"

#include <QtMath>

namespace petka::adventures {
namespace {

/// Returns the outline of half an open book, `width` wide from the spine, with its edge raised by `lift`.
QPainterPath leaf(double width, double lift, double half) {
    return Path({0, 3 - half})
        .arc({width / 2, -half - 5 - lift / 2}, {width, -half - lift})
        .line({width, half - 3 - lift})
        .arc({width / 2, half - 7 - lift / 2}, {0, half})
        .closed();
}

void drawBook(const Sketch& sketch, const ArtState& now) {
    const Sketch fine(sketch.painter(), kOutline, 1.5);
    const double lift = 7 * wave(now.frame);
    const double width = 34 - std::abs(lift) / 2;
    for (const double side : {-1.0, 1.0}) {
        sketch.shape(leaf(side * (width + 3), lift - 3, 28), 0x8E1B4D);
        fine.shape(leaf(side * (width - 3), lift + 1, 22), kPage);
        for (const double y : {6.0, 11.0})
            sketch.line({{side * 7, y}, {side * (width - 9), y - 1 - lift}}, 0xB4A58A, 1.5);
    }
    fine.shape(leaf(27 * std::cos(M_PI * (now.frame + 0.5) / kFrames), 9, 21), QColor(255, 255, 255, 235));
    fine.polygon({{-4, 20}, {4, 20}, {5 + lift / 3, 37}, {lift / 3, 33}, {-4 + lift / 3, 37}}, kRed);
    sketch.glare({0, -8}, 10, kGold);
}

void drawPaper(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 42);
    const double bend = 6 * wave(now.frame);
    const Placed tilt(sketch.painter(), {}, 1, 1.5 * bend);
    sketch.shape(Path({-21, -27})
                     .lines({{10, -27}, {21, -16}})
                     .curve({21 + bend, -4}, {21 - bend, 12}, {21, 27})
                     .line({-21, 27})
                     .curve({-21 - bend, 12}, {-21 + bend, -10}, {-21, -27}),
                 0xFFF27A);
    sketch.polygon({{10, -27}, {10, -16}, {21, -16}}, 0xE0BC2E);
    for (const double y : {9.0, 15.0, 21.0})
        sketch.line({{-14, y}, {1, y}}, 0x4F7FD0, 1.6);
    sketch.cross({10, 16}, 4, kRed, 3);
    sketch.glare({0, -6}, 8);
}

void drawPen(const Sketch& sketch, const ArtState& now) {
    if (now.warns())
        sketch.fill(starPath(polar(30, now.degrees), 19, 10, 8), 0xFF9A1F);
    const Placed lean(sketch.painter(), {}, 1, -now.side() * (now.warns() ? 38 : 10));
    sketch.polygon({{-15, 17}, {0, 41}, {15, 17}}, kPage);
    sketch.polygon({{-5, 33}, {0, 41}, {5, 33}}, kRed);
    sketch.box({-8, -42, 16, 12}, kSteel, 3);
    sketch.box({-19, -33, 38, 53}, kRed, 9);
    sketch.box({-now.side() * 21 - 4, -30, 8, 28}, kSteel, 3);
    sketch.glare({0, -12}, 8);
    sketch.line({{-7, 8}, {0, 4}, {7, 8}}, kOutline, 3);
}

void drawFolder(const Sketch& sketch, const ArtState& now) {
    drawLegs(sketch, {18, 30}, 44, now.frame, 10, 0x333747);
    const Placed tilt(sketch.painter(), {}, 1, 4 * wave(now.frame));
    sketch.box({-42, -39, 36, 20}, 0x14607A, 5);
    sketch.box({-42, -30, 84, 64}, 0x14607A, 6);
    for (const int sheet : {-1, 0, 1}) {
        const Placed placed(sketch.painter(), QPointF(15 * sheet, 3 * wave(now.frame + 2 * sheet)), 1,
                            9 * sheet);
        sketch.box({-17, -37, 34, 40}, 0xFFF27A, 0);
    }
    sketch.polygon({{-45, -17}, {45, -17}, {41, 36}, {-41, 36}}, 0x25A5C4);
    sketch.glare({0, 2}, 13);
    sketch.line({{-18, 26}, {-9, 20}, {0, 26}, {9, 20}, {18, 26}}, kOutline, 3);
}

void drawScreen(const Sketch& sketch, const ArtState& now) {
    const QColor calm(now.rank == 0 ? 0x1563C4 : 0xB3132B);
    const QColor colour = now.warns() ? QColor(0xFF9A1F) : calm;
    alertIfWarning(sketch, now, {}, 92 + 4 * wave(now.frame));
    sketch.box({-10, 36, 20, 18}, 0x4A4F60, 0);
    sketch.box({-34, 51, 68, 11}, 0x4A4F60, 5);
    sketch.box({-63, -55, 126, 97}, 0x333747, 11);
    const QRectF glass(-54, -46, 108, 77);
    fillRounded(sketch.painter(), glass, 5, verticalGradient(glass, colour.lighter(135), colour.darker(130)));
    sketch.patch({-54, -44 + 12.0 * now.frame, 108, 9}, QColor(255, 255, 255, 45));
    sketch.patch({-49, -42, 98, 6}, QColor(0, 0, 0, 90), 3);
    sketch.patch({-49, -42, 98.0 - 15 * now.frame, 6}, Qt::white, 3);
    sketch.dot({50, 36.5}, 2.2, now.frame < kFrames / 2 ? QColor(0x6CFF8A) : kOutline);
    sketch.glare({0, -16}, 19);
    sketch.grin({-32, 9, 64, now.rank == 0 ? 11.0 : 17.0}, 6);
}

} // namespace

Art book::art() {
    return {drawBook, 42, PHRASE("Adventures", "Books fly straight at you. Shoot as you back away.")};
}

Art paper::art() {
    return {drawPaper, 43,
            PHRASE("Adventures", "A paper hangs still, and then darts. Step aside, or dodge.")};
}

Art pen::art() {
    return {drawPen, 50, PHRASE("Adventures", "Red pens shoot from afar. Take cover behind something."), true,
            0};
}

Art folder::art() {
    return {drawFolder, 52, PHRASE("Adventures", "Papers fall out of a folder. Open it from a distance."),
            false, 40};
}

Art screen::art() {
    return {.draw = drawScreen, .half = 98, .stepsPerFrame = 40};
}

} // namespace petka::adventures
