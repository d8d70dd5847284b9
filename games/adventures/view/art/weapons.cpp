#include "games/adventures/view/art/weapons.h"

namespace petka::adventures {
namespace {

constexpr std::array kTraitsOnShots{Trait::Burn,   Trait::Chill,  Trait::Arcs,
                                    Trait::Splash, Trait::Splits, Trait::Passes};

/// Strokes an enemy's shot with a white rim and a dark one, so that it shows on any floor.
void drawRimmed(const Sketch& sketch, const QPainterPath& path, const QColor& colour, bool filled = false) {
    sketch.stroke(path, Qt::white, 15);
    sketch.stroke(path, kOutline, 10);
    sketch.stroke(path, colour, 5.5);
    if (filled)
        sketch.fill(path, colour);
}

} // namespace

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
    case Weapon::Bands:
        for (const auto& [colour, width] : {std::pair{kOutline, 10.0}, {QColor(0xC48A48), 5.5}})
            sketch.line({{16, -13}, {2, -9}, {-3, 0}, {-19, 0}, {-3, 0}, {2, 9}, {16, 13}}, colour, width);
        sketch.line({{16, -13}, {6, 0}, {16, 13}}, 0x3FE0C5, 3.5);
        break;
    case Weapon::Planes:
        sketch.polygon({{-14, 2}, {22, 0}, {-11, 13}}, 0x9CC8F0);
        sketch.polygon({{-20, -14}, {22, 0}, {-14, 3}}, 0xF4FAFF);
        break;
    case Weapon::Punch:
        sketch.box({-19, 4, 40, 8}, 0x333747, 3);
        for (const double x : {-4.0, 11.0})
            sketch.box({x, -6, 6, 11}, kSteel, 1);
        sketch.polygon({{-19, 4}, {-15, -8}, {20, -15}, {21, -6}, {-8, -2}}, 0x7D5CF0);
        break;
    case Weapon::Chalk:
        sketch.box({-19, -8, 38, 16}, 0xF4FAFF, 5);
        sketch.box({-19, -9, 17, 18}, 0x37A8E0, 3);
        break;
    }
}

// The players' shots are blue, violet or green; the enemies' are warm, with a white rim.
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
    case Bullet::Type::Band:
        for (const auto& [colour, width] : {std::pair{kOutline, 7.0}, {QColor(0x3FE0C5), 3.5}})
            sketch.stroke(
                Path({-15, 0}).curve({-15, -9}, {15, -9}, {15, 0}).curve({15, 9}, {-15, 9}, {-15, 0}), colour,
                width);
        break;
    case Bullet::Type::Plane:
        painter.scale(0.85, 0.85);
        drawWeapon(painter, Weapon::Planes);
        break;
    case Bullet::Type::Confetti: Sketch(painter, kOutline, 2).disc({}, 7, 0xB9A8FF); break;
    case Bullet::Type::Chalk: sketch.box({-15, -7, 30, 14}, 0xDFF3FF, 5); break;
    case Bullet::Type::Shard:
        Sketch(painter, kOutline, 2).polygon({{-9, 0}, {0, -6}, {12, 0}, {0, 6}}, kInkBlue);
        break;
    case Bullet::Type::Blot:
        for (int lobe = 0; lobe < 7; ++lobe)
            sketch.dot(polar(10 + 4 * (lobe % 3), 51 * lobe), 17 - 3 * (lobe % 3), 0x2F62D8);
        sketch.line({{-12, -6}, {-4, -12}}, 0x9AD4F5, 4);
        break;
    case Bullet::Type::Cracker:
        sketch.stroke(Path({0, -14}).arc({2, -24}, {10, -24}), kOutline, 3);
        sketch.fill(starPath({12, -25}, 9, 4, 6), 0xC8FFD4);
        sketch.box({-10, -15, 20, 34}, 0x1E9E55);
        sketch.patch({-9, -3, 18, 8}, Qt::white);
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
    case Bullet::Type::Letter:
        drawRimmed(sketch, Path({-9, 10}).line({0, -10}).line({9, 10}).jump({-5, 4}).line({5, 4}), 0xFF6A3D);
        break;
    case Bullet::Type::Spore: drawRimmed(sketch, starPath({}, 11, 6, 5), 0xFF4FD0, true); break;
    case Bullet::Type::Limit:
        drawRimmed(sketch,
                   Path({7, -9}).curve({-12, -14}, {-12, 0}, {1, 0}).curve({-12, 0}, {-12, 14}, {7, 9}),
                   0xFF5D6C);
        break;
    case Bullet::Type::Packet:
        drawRimmed(sketch, polygonPath({{-10, -7}, {10, -7}, {10, 7}, {-10, 7}}), 0xFF5D6C, true);
        sketch.line({{-10, -7}, {0, 2}, {10, -7}}, kOutline, 2.2);
        break;
    case Bullet::Type::Remark:
        drawRimmed(sketch, Path({0, -12}).line({0, 1}).jump({0, 11}).line({0, 11.5}), 0xFF4FA3);
        break;
    case Bullet::Type::Seal:
        drawRimmed(sketch, starPath({}, 10.5, 9, 6), kRed, true);
        sketch.fill(starPath({}, 8, 3.5, 5), kGold);
        break;
    }
}

int shotLookOf(const Build& build) {
    int look = 0;
    for (const Trait trait : kTraitsOnShots)
        look = 2 * look + (build[trait] > 0 ? 1 : 0);
    return look;
}

// Even the flame is a cool colour, so that no shot of the players looks like an enemy's.
void drawShotTrim(QPainter& painter, const Build& build) {
    const Sketch sketch(painter, kOutline, 1.6);
    if (build[Trait::Splash] > 0)
        for (int bubble = 0; bubble < 6; ++bubble)
            sketch.dot(polar(13, 60 * bubble), 6, 0x5CE08A);
    if (build[Trait::Burn] > 0)
        sketch.polygon({{0, -11}, {-24, -12}, {-16, -5}, {-33, 0}, {-16, 5}, {-24, 12}, {0, 11}}, 0x9B7BFF);
    if (build[Trait::Chill] > 0)
        sketch.shape(starPath({}, 21, 8, 6), 0xE4F8FF);
    if (build[Trait::Arcs] > 0)
        for (const double side : {-1.0, 1.0})
            sketch.line({{0, 0}, {-7, 13 * side}, {1, 14 * side}, {-6, 24 * side}}, 0xC8FF8A, 3);
    if (build[Trait::Splits] > 0)
        for (const double side : {-1.0, 1.0})
            sketch.disc({-12, 9 * side}, 5.5, kInkBlue);
    if (build[Trait::Passes] > 0)
        sketch.polygon({{4, -7}, {30, 0}, {4, 7}}, kSteel);
}

} // namespace petka::adventures
