#include "games/adventures/view/art/fixtures.h"

#include "games/adventures/view/art/actors.h"

namespace petka::adventures {
namespace {

constexpr QColor kHalo(255, 217, 59, 120);

void drawHazardStripes(const Sketch& sketch, const QRectF& bar, const QColor& colour) {
    sketch.patch(bar, Qt::white);
    for (int stripe = 0; 20 * stripe < bar.width(); ++stripe)
        sketch.patch({bar.left() + 20 * stripe, bar.top(), 10, bar.height()}, colour);
}

void drawKey(const Sketch& sketch) {
    sketch.polygon(
        {{-4, -5}, {27, -5}, {27, 13}, {20, 13}, {20, 5}, {15, 5}, {15, 11}, {9, 11}, {9, 5}, {-4, 5}},
        0xF2C233);
    sketch.disc({-14, 0}, 14, 0xF2C233);
    sketch.disc({-16, 0}, 5, kPage);
}

void drawCard(const Sketch& sketch) {
    const Placed tilt(sketch.painter(), {}, 1, -12);
    sketch.box({-27, -18, 54, 36}, 0xF2C233, 6);
    sketch.box({-20, -10, 16, 20}, Qt::white, 2);
    for (const double y : {-7.0, 0.0, 7.0})
        sketch.line({{3, y}, {20, y}}, kOutline, 2.5);
}

} // namespace

void drawBoxes(QPainter& painter, int variety) {
    const Sketch sketch(painter, {}, 2);
    const Placed tilt(painter, {}, 1, 2.5 * (variety % 3 - 1));
    const QColor card = QColor(0xD6A466).darker(100 + 5 * (variety % 4));
    sketch.box({-36, -34, 72, 70}, card.darker(122), 3);
    sketch.box({-36, -36, 72, 42}, card, 3);
    sketch.patch({-6, -35, 12, 40}, 0xEBD7A6);
    sketch.patch({-14, 11, 28, 10}, 0x4A3018, 5);
    if (variety % 2 == 1)
        sketch.patch({13, -28, 17, 13}, Qt::white, 1);
}

void drawPrinter(QPainter& painter, bool burning) {
    const Sketch sketch(painter);
    sketch.box({-22, -38, 44, 24}, Qt::white, 1);
    sketch.box({-36, -22, 72, 56}, burning ? QColor(0xFF9A1F) : QColor(0xE6E8EC), 7);
    sketch.box({-27, 20, 54, 9}, 0x333747, 2);
    sketch.dot({27, -13}, 4, kWound);
    sketch.polygon({{0, -17}, {17, 14}, {-17, 14}}, burning ? kRed : kGold);
    sketch.shape(Path({0, -6}).curve({10, 4}, {5, 11}, {0, 11}).curve({-5, 11}, {-9, 4}, {0, -6}), kRed);
}

void drawDoor(QPainter& painter, Tile state) {
    const Sketch sketch(painter);
    sketch.patch({-40, -22, 80, 44}, kOutline);
    if (state == Tile::ShutDoor) {
        drawHazardStripes(sketch, {-40, -17, 80, 34}, kRed);
        return;
    }
    sketch.patch({-40, -18, 80, 36}, 0xD98A00);
    sketch.disc({}, 17, kGold);
    sketch.dot({0, -4}, 5, kOutline);
    sketch.line({{0, -2}, {0, 9}}, kOutline, 4.5);
}

void drawExit(QPainter& painter, bool open) {
    const Sketch sketch(painter);
    if (open)
        sketch.dot({}, 62, QColor(90, 230, 130, 120));
    sketch.box({-40, -40, 80, 80}, open ? QColor(0x1E9E55) : QColor(0x6B6E73), 10);
    sketch.box({2, -26, 26, 52}, open ? QColor(Qt::white) : QColor(0x4A4F60), 2);
    if (!open) {
        drawHazardStripes(sketch, {-40, -7, 80, 14}, kRed);
        return;
    }
    sketch.line({{-30, 0}, {-7, 0}}, Qt::white, 7);
    sketch.line({{-17, -12}, {-6, 0}, {-17, 12}}, Qt::white, 7);
}

// The secret is drawn as last year's exam paper.
void drawSecret(QPainter& painter) {
    const Sketch sketch(painter);
    painter.fillPath(starPath({}, 44, 30, 10), kHalo);
    sketch.box({-20, -26, 40, 52}, 0xFFE9A3, 3);
    for (const double y : {-16.0, -8.0})
        sketch.line({{-12, y}, {12, y}}, 0xB98A1B, 2.5);
    sketch.shape(starPath({0, 9}, 13, 6, 5), kRed);
}

void drawClockFace(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.box({-6, -33, 12, 10}, kSteel, 2);
    sketch.disc({}, 25, 0x2D7FE0);
    sketch.disc({}, 19, Qt::white);
    sketch.line({{0, -13}, {0, 0}, {9, 6}}, kOutline, 3.5);
}

void drawItem(QPainter& painter, Item::Type type, const Plan& plan) {
    const Sketch sketch(painter);
    if (type != Item::Type::Coffee && type != Item::Type::Secret)
        sketch.dot({}, 42, kHalo);
    switch (type) {
    case Item::Type::Coffee: drawCoffee(painter); break;
    case Item::Type::Secret: drawSecret(painter); break;
    case Item::Type::Clock: drawClockFace(painter); break;
    case Item::Type::Card: (plan.location == Location::Archive ? drawKey : drawCard)(sketch); break;
    case Item::Type::Weapon:
        painter.scale(1.5, 1.5);
        drawWeapon(painter, plan.weaponToFind);
        break;
    }
}

void drawStation(QPainter& painter, Duty duty, bool done) {
    const Sketch sketch(painter);
    switch (duty) {
    case Duty::Signature:
        sketch.box({-22, -28, 44, 56}, Qt::white, 3);
        for (const double y : {-18.0, -10.0, -2.0})
            sketch.line({{-14, y}, {14, y}}, 0x8A8FA0, 2);
        if (done)
            sketch.stroke(Path({-14, 18}).curve({-4, -6}, {-4, 30}, {3, 13}).arc({7, 22}, {15, 11}), 0x1563C4,
                          3);
        break;
    case Duty::Lamp:
        sketch.oval({0, 26}, 18, 7, 0xB98A1B);
        sketch.line({{0, 24}, {0, -6}}, 0xD9A93F, 6);
        sketch.disc({0, 0}, 10, done ? QColor(0xFFF6B0) : QColor(0x6B6E73));
        sketch.polygon({{-14, -30}, {14, -30}, {29, -2}, {-29, -2}},
                       done ? QColor(0x3FD07A) : QColor(0x1E7048));
        break;
    case Duty::Upload:
        sketch.box({-26, 22, 52, 13}, 0xDADDE4, 3);
        sketch.box({-36, -34, 72, 54}, 0x333747, 6);
        sketch.patch({-30, -28, 60, 42}, done ? 0x1E9E55 : 0x1563C4, 3);
        sketch.line(done ? QPolygonF{{-13, -6}, {-4, 4}, {14, -17}}
                         : QPolygonF{{-12, -8}, {0, -20}, {0, 7}, {0, -20}, {12, -8}},
                    Qt::white, 5);
        break;
    case Duty::Chapter:
        for (int sheet = 0; sheet < (done ? 0 : 4); ++sheet)
            sketch.box({-24.0 + 2 * (sheet % 2), -18.0 - 5 * sheet, 46, 50},
                       sheet == 3 ? QColor(0x2D7FE0) : QColor(Qt::white), 2);
        if (!done)
            sketch.patch({-13, -22, 28, 10}, Qt::white, 2);
        break;
    }
}

void drawBelt(QPainter& painter, int frame) {
    const Sketch sketch(painter);
    sketch.patch({-42, -42, 84, 84}, 0x4A4F60);
    for (int slat = -2; slat <= 1; ++slat) {
        const double x = 40 * slat + 40.0 * frame / kFrames;
        sketch.line({{x - 7, -20}, {x + 7, 0}, {x - 7, 20}}, 0x7C8498, 6);
    }
    for (const double y : {-42.0, 35.0})
        sketch.patch({-42, y, 84, 7}, 0xB9942B);
}

void drawCar(QPainter& painter, const QColor& colour, bool lights) {
    const Sketch sketch(painter, {}, 2.5);
    for (const QPointF wheel : {QPointF(-56, -37), QPointF(30, -37), QPointF(-56, 27), QPointF(30, 27)})
        sketch.patch({wheel, QSizeF(26, 10)}, 0x23252C, 3);
    sketch.box({-75, -33, 150, 66}, colour, 20);
    sketch.shape(
        Path({-50, -24}).line({26, -27}).arc({46, 0}, {26, 27}).line({-50, 24}).arc({-60, 0}, {-50, -24}),
        0x5C87A8);
    sketch.box({-38, -24, 54, 48}, colour.lighter(112), 8);
    for (const double y : {-25.0, 13.0}) {
        sketch.patch({64, y, 8, 12}, lights ? QColor(0xFFF27A) : kSteel, 3);
        sketch.patch({-74, y, 5, 12}, 0xB3132B, 2);
    }
}

} // namespace petka::adventures
