#include "common/game/screens/twist_art.h"

#include "common/paint/drawing.h"
#include "common/paint/sketch.h"

namespace petka {

namespace {

/// The colours of the discs, in the order of Twist.
constexpr std::array<QRgb, kTwistNames.size()> kTwistColours{0x8A4FD0, 0x10142E, 0x1C8FD1, 0x17907F, 0xE06A10,
                                                             0xD62839, 0x7A5A3A, 0x3D9A3A, 0xD13A8A};

/// Draws in white, within a circle of radius 20.
void drawTwistSign(QPainter& painter, Twist twist) {
    const Sketch sketch(painter);
    const QColor white = Qt::white;
    switch (twist) {
    case Twist::Mirror:
        sketch.line({{0, -14}, {0, 14}}, white, 2.2);
        for (const double side : {-1, 1})
            sketch.fill(polygonPath({{4 * side, -9}, {15 * side, 0}, {4 * side, 9}}),
                        side < 0 ? white : QColor(0xD9C2F7));
        break;
    case Twist::Dark:
        sketch.fill(Path({2, -13}).curve({-19, -11}, {-15, 20}, {11, 9}).curve({-3, 10}, {-7, -6}, {2, -13}),
                    0xFFE680);
        sketch.fill(starPath({8, -4}, 5, 1.8, 4), white);
        break;
    case Twist::Ice:
        for (int arm = 0; arm < 6; ++arm) {
            const Placed turned(painter, {}, 1, 60 * arm);
            sketch.line({{0, 0}, {0, -14}}, white, 2.2);
            sketch.line({{-3.5, -11.5}, {0, -8}, {3.5, -11.5}}, white, 1.8);
        }
        break;
    case Twist::Wind:
        sketch.stroke(Path({-13, -4}).line({3, -4}).curve({11, -4}, {10, -15}, {2, -12}), white, 2.6);
        sketch.stroke(Path({-15, 2}).line({9, 2}).curve({18, 3}, {14, 13}, {8, 10}), white, 2.6);
        sketch.line({{-10, 8}, {1, 8}}, white, 2.6);
        break;
    case Twist::Fast:
        for (const double x : {-11, 1})
            sketch.fill(polygonPath({{x, -10}, {x + 13, 0}, {x, 10}}), white);
        break;
    case Twist::OneLife:
        sketch.fill(Path({0, 15}).curve({-30, -6}, {-8, -22}, {0, -7}).curve({8, -22}, {30, -6}, {0, 15}),
                    white);
        sketch.fill(textPath({0, 1}, "1", 15), 0xD62839);
        break;
    case Twist::TiedHands:
        sketch.patch({-8, -2, 16, 16}, white, 5);
        for (int finger = 0; finger < 4; ++finger)
            sketch.patch({-8 + 4.2 * finger, -13 + std::abs(finger - 1.3) * 1.8, 3.4, 16}, white, 1.7);
        sketch.line({{-7, 7}, {-12, 0}}, white, 3.6);
        sketch.line({{-13, 13}, {13, -13}}, 0xFF5A4A, 3.4);
        break;
    case Twist::Hiccups:
        sketch.fill(starPath({}, 17, 11.5, 9), white);
        sketch.fill(textPath({}, "!", 21), 0x3D9A3A);
        break;
    case Twist::Giant:
        sketch.dot({3.5, -2}, 11.5, white);
        sketch.dot({-11, 8}, 3.2, white);
        break;
    }
}

} // namespace

void drawTwist(QPainter& painter, Twist twist, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 21.5);
    fillCircle(painter, {}, 21.5, Qt::white);
    fillCircle(painter, {}, 20, QColor(kTwistColours[static_cast<std::size_t>(twist)]));
    drawTwistSign(painter, twist);
}

Text describeTwist(Twist twist, const GameInfo& game) {
    if (game.twistWords.contains(twist))
        return game.twistWords.at(twist);
    switch (twist) {
    case Twist::Mirror: return PHRASE("Cup", "Mirror: left is right");
    case Twist::Dark: return PHRASE("Cup", "Darkness: little can be seen");
    case Twist::Ice: return PHRASE("Cup", "Ice: it is hard to stop");
    case Twist::Wind: return PHRASE("Cup", "Wind: it blows you aside");
    case Twist::Fast: return PHRASE("Cup", "Double speed");
    case Twist::OneLife: return PHRASE("Cup", "One life only");
    case Twist::TiedHands: return PHRASE("Cup", "Tied hands: you can only move");
    case Twist::Hiccups: return PHRASE("Cup", "Hiccups: a key presses itself");
    case Twist::Giant: break;
    }
    return PHRASE("Cup", "Giant size");
}

} // namespace petka
