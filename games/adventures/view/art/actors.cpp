#include "games/adventures/view/art/actors.h"

namespace petka::adventures {
namespace {

constexpr QColor kSkin(0xFF, 0xCF, 0xA3);

void drawLegs(const Sketch& sketch, int frame, const QColor& trousers, const QColor& shoes) {
    for (const double side : {-1.0, 1.0}) {
        const double x = side * 19 * wave(frame);
        sketch.box({std::min(x, 0.0) - 6, side * 12 - 7, std::abs(x) + 12, 14}, trousers, 6);
        sketch.box({x - 6, side * 12 - 7, 23, 14}, shoes, 7);
    }
}

void drawStudentsBody(QPainter& painter, const Outfit& outfit) {
    painter.setPen(roundPen(kOutline, 2.5));
    drawBox(painter, {-38, -19, 28, 38}, 9, QColor(outfit.bag));
    drawBox(painter, {-39, -11, 11, 22}, 4, 0xFFC233);
    drawShape(painter,
              Path({-2, -31})
                  .curve({12, -33}, {24, -20}, {30, -9})
                  .line({21, -3})
                  .curve({15, -11}, {8, -16}, {-2, -16})
                  .closed(),
              QColor(outfit.jacket).darker(110));
    drawShape(painter,
              Path({-2, 31})
                  .curve({10, 33}, {19, 22}, {23, 11})
                  .line({14, 5})
                  .curve({10, 12}, {5, 16}, {-2, 16})
                  .closed(),
              QColor(outfit.jacket).darker(110));
    drawOval(painter, {-5, 0}, 15, 31, QColor(outfit.jacket));
    painter.strokePath(Path({-18, -17}).arc({-4, -24}, {8, -17}).jump({-18, 17}).arc({-4, 24}, {8, 17}),
                       roundPen(QColor(outfit.bag).darker(150), 4.5));
}

void drawStudentsHead(QPainter& painter, const Outfit& outfit) {
    painter.setPen(roundPen(kOutline, 2.5));
    if (outfit.ponytail)
        drawOval(painter, {-22, 0}, 14, 8, outfit.hair);
    drawOval(painter, {1, 0}, 15, 15, kSkin);
    drawShape(painter,
              Path({7, -14})
                  .lines({{12, -8}, {8, -5}, {12, 0}, {8, 4}, {11, 9}, {6, 14}})
                  .curve({-24, 22}, {-24, -22}, {7, -14})
                  .closed(),
              outfit.hair);
    painter.strokePath(Path({-8, -5}).arc({-3, -9}, {3, -7}).jump({-9, 3}).arc({-3, 0}, {4, 3}),
                       roundPen(QColor(outfit.hair).lighter(150), 2));
}

/// Strokes an enemy's shot with a white rim and a dark one, so that it shows on any floor.
void drawRimmed(const Sketch& sketch, const QPainterPath& path, const QColor& colour) {
    sketch.stroke(path, Qt::white, 13);
    sketch.stroke(path, kOutline, 9);
    sketch.stroke(path, colour, 5.5);
}

} // namespace

void drawStudent(QPainter& painter, int frame, const Outfit& outfit, Weapon weapon) {
    const Sketch sketch(painter);
    drawLegs(sketch, frame, 0x2F4E8F, Qt::white);
    const Placed sway(painter, {}, 1, 3 * wave(frame));
    drawStudentsBody(painter, outfit);
    {
        const Placed held(painter, {32, 0}, 0.95);
        drawWeapon(painter, weapon);
    }
    for (const QPointF hand : {QPointF(30, -7), QPointF(21, 7)})
        sketch.disc(hand, 5.5, kSkin);
    drawStudentsHead(painter, outfit);
}

void drawRoll(QPainter& painter, int frame, const Outfit& outfit) {
    const Sketch sketch(painter);
    for (const double y : {-18.0, 0.0, 18.0})
        sketch.line({{-52 + std::abs(y) / 2, y}, {-28, y}}, Qt::white, 4);
    const Placed spun(painter, {}, 1, 60.0 * frame);
    sketch.disc({}, 28, outfit.jacket);
    sketch.box({-27, -15, 20, 30}, outfit.bag, 8);
    sketch.box({2, 12, 20, 12}, Qt::white, 6);
    sketch.disc({9, -7}, 13, outfit.hair);
}

void drawFallen(QPainter& painter, const Outfit& outfit) {
    const Sketch sketch(painter);
    for (const double side : {-1.0, 1.0}) {
        const Placed leg(painter, {-10, side * 8}, 1, -side * 14);
        sketch.box({-32, -7, 34, 14}, 0x2F4E8F, 6);
        sketch.box({-42, -8, 14, 16}, Qt::white, 6);
        sketch.box({16, side * 22 - 6, 24, 12}, outfit.jacket, 6);
    }
    sketch.box({-16, -19, 38, 38}, outfit.jacket, 12);
    sketch.disc({34, 0}, 16, outfit.hair);
    sketch.disc({30, 0}, 13, kSkin);
    for (const double y : {-5.5, 5.5})
        sketch.cross({32, y}, 2.5, kOutline, 2);
}

void drawSleepwalker(QPainter& painter, int frame) {
    const Sketch sketch(painter);
    drawLegs(sketch, frame, 0x9CC8F0, 0xF08FB4);
    for (const double side : {-1.0, 1.0}) {
        sketch.box({-4, side * 20 - 7, 42, 14}, 0x9CC8F0, 7);
        sketch.disc({41, side * 20}, 6, kSkin);
    }
    sketch.oval({-5, 0}, 16, 30, 0x9CC8F0);
    for (const double y : {-22.0, 22.0})
        sketch.line({{-12, y}, {30, y * 0.92}}, Qt::white, 3);
    sketch.disc({2, 0}, 15, kSkin);
    sketch.shape(
        Path({6, -15}).curve({-14, -20}, {-26, -4}, {-40, 10}).curve({-24, 10}, {-12, 20}, {6, 15}).closed(),
        0x3F6FD8);
    sketch.disc({-41, 11}, 6, Qt::white);
}

void drawWeapon(QPainter& painter, Weapon weapon) {
    const Sketch sketch(painter);
    switch (weapon) {
    case Weapon::Pen:
        sketch.polygon({{-20, -5}, {10, -5}, {21, 0}, {10, 5}, {-20, 5}}, 0x2D7FE0);
        sketch.polygon({{10, -5}, {21, 0}, {10, 5}}, 0xE8EEF6);
        break;
    case Weapon::Stapler:
        sketch.box({-20, 2, 40, 8}, 0x4A5670, 3);
        sketch.polygon({{-16, 2}, {17, -6}, {18, -1}}, kSteel);
        sketch.shape(
            Path({-20, 2}).arc({-20, -7}, {-10, -8}).line({16, -13}).arc({22, -12}, {20, -5}).closed(),
            0x1E9E55);
        break;
    case Weapon::Ruler:
        sketch.polygon({{-18, -16}, {22, 0}, {-18, 16}}, 0xF2C233);
        sketch.polygon({{-10, -5}, {2, 0}, {-10, 5}}, 0xB98A1B);
        break;
    case Weapon::Laser:
        sketch.box({-20, -6, 36, 12}, 0x333747, 5);
        sketch.patch({-8, -4.5, 5, 9}, kSteel);
        sketch.disc({17, 0}, 5, 0x6CFF8A);
        break;
    }
}

// The players' shots are blue or green and round or long; the enemies' are warm, with a white rim.
void drawShot(QPainter& painter, Bullet::Type type) {
    const Sketch sketch(painter);
    switch (type) {
    case Bullet::Type::Ink:
        sketch.dot({}, 15, QColor(60, 200, 255, 70));
        sketch.disc({}, 10.75, kInkBlue);
        sketch.dot({}, 5, Qt::white);
        break;
    case Bullet::Type::Staple:
        sketch.line({{7, -8}, {-6, -8}, {-6, 8}, {7, 8}}, kOutline, 7);
        sketch.line({{7, -8}, {-6, -8}, {-6, 8}, {7, 8}}, 0xBFEFFF, 3.5);
        break;
    case Bullet::Type::Ruler:
        painter.scale(1.4, 1.4);
        drawWeapon(painter, Weapon::Ruler);
        break;
    case Bullet::Type::Laser:
        sketch.line({{-100, 0}, {0, 0}}, 0x1E9E55, 11);
        sketch.line({{-96, 0}, {0, 0}}, 0xC8FFD4, 5);
        break;
    case Bullet::Type::Cross:
        drawRimmed(sketch, Path({-8, -8}).line({8, 8}).jump({-8, 8}).line({8, -8}), kRed.lighter(115));
        break;
    case Bullet::Type::Wave:
        drawRimmed(sketch, Path({-10, 0}).curve({-4, -20}, {4, 20}, {10, 0}), 0xFF4FA3);
        break;
    case Bullet::Type::Fork:
        drawRimmed(sketch, Path({-9, 0}).line({0, 0}).line({9, -8}).jump({0, 0}).line({9, 8}), 0xFF8A1F);
        break;
    case Bullet::Type::Question:
        drawRimmed(sketch, Path({-7, -7}).curve({-6, -18}, {16, -13}, {0, 1}).jump({0, 11}).line({0, 11.5}),
                   0xFF8A1F);
        break;
    }
}

void drawCoffee(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.dot({}, 31, QColor(90, 230, 130, 110));
    sketch.polygon({{-15, -15}, {15, -15}, {11, 22}, {-11, 22}}, kPage);
    sketch.polygon({{-15, -5}, {15, -5}, {13, 13}, {-13, 13}}, 0x1E9E55);
    sketch.box({-18, -22, 36, 9}, 0x6B3F24, 3);
    sketch.line({{-4.5, 4}, {4.5, 4}}, Qt::white, 3.2);
    sketch.line({{0, -0.5}, {0, 8.5}}, Qt::white, 3.2);
}

} // namespace petka::adventures
