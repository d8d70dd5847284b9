#include "games/adventures/view/art/fixtures.h"

#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/weapons.h"

namespace petka::adventures {
namespace {

constexpr QColor kHalo(255, 217, 59, 120);
constexpr QColor kGlass(0x7F, 0xB2, 0xD6);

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

void drawCoffee(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.dot({}, 31, QColor(90, 230, 130, 110));
    sketch.polygon({{-15, -15}, {15, -15}, {11, 22}, {-11, 22}}, kPage);
    sketch.polygon({{-15, -5}, {15, -5}, {13, 13}, {-13, 13}}, 0x1E9E55);
    sketch.box({-18, -22, 36, 9}, 0x6B3F24, 3);
    sketch.line({{-4.5, 4}, {4.5, 4}}, Qt::white, 3.2);
    sketch.line({{0, -0.5}, {0, 8.5}}, Qt::white, 3.2);
}

void drawCoin(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.disc({}, 22, 0xF2B01F);
    Sketch(painter, 0xB9780F, 2).disc({}, 15, kGold);
    sketch.fill(starPath({}, 10, 4.4, 5), 0xD98A00);
}

void drawHeart(QPainter& painter, bool full) {
    Sketch(painter, full ? QColor(Qt::white) : QColor(0x6B6E73), 2)
        .shape(Path({0, 10}).curve({-22, -6}, {-6, -17}, {0, -5}).curve({6, -17}, {22, -6}, {0, 10}),
               full ? kWound : QColor(Qt::transparent));
}

void drawCrown(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.polygon({{-20, 12}, {-25, -13}, {-11, -2}, {0, -19}, {11, -2}, {25, -13}, {20, 12}}, kGold);
    sketch.disc({0, 4}, 4, kRed);
}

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
    case Item::Type::Secret:
        if (plan.secret == nullptr)
            drawSecret(painter);
        else
            drawBoonBadge(painter, *plan.secret);
        break;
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

void drawCar(QPainter& painter, const QColor& colour, bool lights, int degrees) {
    const Sketch sketch(painter, {}, 2.5);
    const QColor lamp = lights ? QColor(0xFFF27A) : kSteel;
    if (degrees % 180 == 0) {
        const Placed mirror(painter, {});
        painter.scale(degrees % 360 == 0 ? 1 : -1, 1);
        sketch.box({-76, -18, 152, 48}, colour.darker(118), 14);
        sketch.box({-74, -24, 148, 32}, colour, 14);
        sketch.polygon({{-56, 2}, {-42, -20}, {20, -20}, {42, 2}}, kGlass);
        sketch.line({{-10, -19}, {-10, 1}}, colour.darker(150), 4);
        sketch.box({-45, -42, 68, 24}, colour.lighter(114), 9);
        for (const double x : {-44.0, 44.0}) {
            sketch.disc({x, 27}, 13, 0x23252C);
            sketch.dot({x, 27}, 5.5, kSteel);
        }
        sketch.patch({66, 8, 9, 9}, lamp, 3);
        sketch.patch({-75, 8, 6, 9}, 0xB3132B, 2);
        return;
    }
    const bool toward = (degrees + 360) % 360 == 90;
    for (const double x : {-35.0, 19.0})
        sketch.patch({x, 52, 16, 25}, 0x23252C, 5);
    sketch.box({-35, -70, 70, 138}, colour.darker(118), 15);
    sketch.box({-35, -74, 70, 116}, colour, 17);
    const double screen = toward ? -18 : -4;
    sketch.polygon({{-24, screen}, {24, screen}, {30, screen + 26}, {-30, screen + 26}}, kGlass);
    sketch.box({-26, screen - 48, 52, 50}, colour.lighter(114), 10);
    for (const double x : {-29.0, 15.0})
        sketch.patch({x, 46, 14, 10}, toward ? lamp : QColor(0xB3132B), 4);
    sketch.patch({-10, 53, 20, 8}, Qt::white, 1);
}

} // namespace petka::adventures
