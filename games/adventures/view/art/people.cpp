#include "games/adventures/view/art/people.h"

#include "games/adventures/view/art/weapons.h"

namespace petka::adventures {
namespace {

constexpr QColor kSkin(0xFF, 0xCF, 0xA3);
constexpr QPointF kNeckToHead(0, -31);

void drawExpression(const Sketch& sketch, Mood mood, int side) {
    const Placed turned(sketch.painter(), {5.0 * side, 4});
    for (const double eye : {-8.5, 8.5}) {
        sketch.dot({1.7 * eye - side, 8}, 3.6, QColor(255, 120, 120, 130));
        if (mood == Mood::Hurt) {
            sketch.line({{1.45 * eye, -4}, {0.6 * eye, 0}, {1.45 * eye, 4}}, kOutline, 2.6);
        } else if (mood == Mood::Asleep || mood == Mood::Happy) {
            sketch.stroke(Path({eye - 4.5, 1}).arc({eye, mood == Mood::Happy ? -7.0 : 5.0}, {eye + 4.5, 1}),
                          kOutline, 2.6);
        } else {
            Sketch(sketch.painter(), kOutline, 1.4).oval({eye, 0}, 5.8, 7, Qt::white);
            sketch.dot({eye + 1.8 * side, 0.6}, 3.5, kOutline);
            sketch.dot({eye + 1.8 * side - 1, -0.8}, 1.1, Qt::white);
        }
        if (mood == Mood::Fierce)
            sketch.line({{1.6 * eye, -9.5}, {0.4 * eye, -6}}, kOutline, 3);
    }
    const Sketch fine(sketch.painter(), kOutline, 1.6);
    if (mood == Mood::Hurt)
        fine.oval({0, 12}, 4, 4, 0x7A2430);
    else if (mood == Mood::Happy)
        fine.shape(Path({-7, 8}).line({7, 8}).curve({6, 18}, {-6, 18}, {-7, 8}), 0xC8323C);
    else if (mood == Mood::Fierce)
        fine.box({-5, 10, 10, 4.5}, Qt::white, 2);
    else
        sketch.stroke(Path({-4.5, 10.5}).arc({0, 15}, {4.5, 10.5}), kOutline, 2);
}

void drawFringe(const Sketch& sketch, const Outfit& outfit, int side) {
    const double x = 4.0 * side;
    if (outfit.hair == Outfit::Hair::Bald) {
        for (const double ear : {-22.0, 22.0})
            sketch.oval({ear, -7}, 5, 9, outfit.hairColour);
    } else if (outfit.hair == Outfit::Hair::Nightcap) {
        sketch.shape(
            Path({-25, -8}).curve({-24, -40}, {18, -42}, {36, -14}).arc({26, -20}, {25, -8}).closed(),
            outfit.hairColour);
        sketch.disc({37, -11}, 5.5, Qt::white);
    } else {
        sketch.shape(Path({-25, 3})
                         .curve({-33, -35}, {33, -35}, {25, 3})
                         .lines({{20, -9},
                                 {x + 12, -7},
                                 {x + 7, -13},
                                 {x - 1, -7},
                                 {x - 6, -13},
                                 {x - 13, -7},
                                 {-20, -9}})
                         .closed(),
                     outfit.hairColour);
        sketch.stroke(Path({-14, -18}).arc({-8, -23}, {0, -22}), QColor(outfit.hairColour).lighter(150), 2.5);
    }
}

} // namespace

Stance Stance::facing(double degrees, int frame, Mood mood) {
    const QPointF way = polar(1, degrees);
    return {frame, qRound(1.3 * way.x()), way.y() < -0.8, mood};
}

void drawHead(QPainter& painter, const Outfit& outfit, const Stance& stance) {
    const Sketch sketch(painter);
    const double back = stance.side == 0 ? -1 : -stance.side;
    if (outfit.hair == Outfit::Hair::Ponytail) {
        sketch.shape(Path({14 * back, -20})
                         .curve({44 * back, -40}, {46 * back, 4}, {33 * back, 16})
                         .arc({32 * back, -8}, {14 * back, -8})
                         .closed(),
                     outfit.hairColour);
        sketch.disc({22 * back, -18}, 4.5, kRed);
    } else if (outfit.hair == Outfit::Hair::Tuft) {
        sketch.polygon({{-9, -22}, {9 * back, -36}, {3 * back, -26}, {-5 * back, -34}, {9, -22}},
                       outfit.hairColour);
    }
    const bool hairOnly = stance.away && outfit.hair != Outfit::Hair::Bald;
    for (const double ear : {-24.0, 24.0})
        sketch.disc({ear, 5}, 4.5, kSkin);
    sketch.oval({}, 24.5, 23, hairOnly ? QColor(outfit.hairColour) : kSkin);
    if (!stance.away)
        drawExpression(sketch, stance.mood, stance.side);
    if (!hairOnly || outfit.hair == Outfit::Hair::Nightcap)
        drawFringe(sketch, outfit, stance.side);
}

void drawPerson(QPainter& painter, const Outfit& outfit, const Stance& stance) {
    const Sketch sketch(painter);
    const double stride = wave(stance.frame);
    for (const double leg : {-1.0, 1.0}) {
        const QPointF foot(leg * (8 + 9 * stride * std::abs(stance.side) * stance.side),
                           kFeet - 4 - 7 * std::max(0.0, leg * stride));
        sketch.line({{7 * leg, 10}, foot}, kOutline, 14);
        sketch.line({{7 * leg, 10}, foot}, outfit.trousers, 9);
        sketch.oval(foot + QPointF(2.5 * stance.side, 2), 8.5, 5, Qt::white);
    }
    const Placed bob(painter, {0, -3 * std::abs(stride)});
    const QRectF bag(-17 - 11.0 * stance.side, -12, 34, 28);
    if (outfit.bag != 0 && !stance.away)
        sketch.box(bag, outfit.bag, 9);
    for (const double arm : {-1.0, 1.0})
        sketch.disc({arm * 20, 8 + 4 * arm * stride}, 5.5, kSkin);
    sketch.box({-17, -12, 34, 30}, outfit.jacket, 10);
    sketch.patch({-14, 10, 28, 6}, QColor(outfit.jacket).darker(122), 3);
    sketch.line({{3.0 * stance.side, -8}, {3.0 * stance.side, 15}}, QColor(255, 255, 255, 190), 2);
    if (outfit.bag != 0 && stance.away) {
        sketch.box(bag.translated(6.0 * stance.side, 0), outfit.bag, 9);
        sketch.box({-9 - 5.0 * stance.side, 3, 18, 10}, 0xFFC233, 3);
    }
    const Placed head(painter, kNeckToHead, 1, 3 * stride);
    drawHead(painter, outfit, stance);
}

void drawHeldWeapon(QPainter& painter, Weapon weapon, double degrees) {
    const Placed aimed(painter, {0, 3}, 1, degrees);
    painter.scale(1, polar(1, degrees).x() < -0.01 ? -1 : 1);
    painter.translate(32, 0);
    drawWeapon(painter, weapon);
    Sketch(painter).disc({-11, 4}, 6, kSkin);
}

void drawStudent(QPainter& painter, double degrees, const Outfit& outfit, Weapon weapon) {
    drawPerson(painter, outfit, {.frame = 1, .side = Stance::facing(degrees).side, .mood = Mood::Fierce});
    drawHeldWeapon(painter, weapon, degrees);
}

void drawRoll(QPainter& painter, int frame, const Outfit& outfit) {
    const Sketch sketch(painter);
    for (const double y : {-16.0, 2.0, 20.0})
        sketch.line({{-54 + std::abs(y) / 2, y}, {-34, y}}, Qt::white, 4);
    const Placed spun(painter, {0, 2}, 1, 60.0 * frame);
    sketch.disc({}, 27, outfit.jacket);
    sketch.box({-31, -10, 18, 28}, outfit.bag, 8);
    sketch.oval({8, 22}, 11, 6.5, Qt::white);
    const Placed head(painter, {7, -9}, 0.78, 25);
    drawHead(painter, outfit, {.mood = Mood::Hurt});
}

void drawFallen(QPainter& painter, const Outfit& outfit) {
    {
        const Placed lying(painter, {8, 14}, 0.9, -80);
        drawPerson(painter, outfit, {.side = 0, .mood = Mood::Hurt});
    }
    for (int star = 0; star < 3; ++star)
        Sketch(painter, kOutline, 1.6)
            .shape(starPath({-38.0 + 17 * star, -24.0 - 7 * (star % 2)}, 8, 3.6, 5), kGold);
}

void drawSleepwalker(QPainter& painter, Stance stance) {
    constexpr Outfit kPyjamas{0x9CC8F0, 0, 0x3F6FD8, Outfit::Hair::Nightcap, 0x9CC8F0};
    stance.mood = Mood::Asleep;
    drawPerson(painter, kPyjamas, stance);
    const Sketch sketch(painter);
    if (stance.side != 0) {
        sketch.box(QRectF(QPointF(0, -6), QPointF(33.0 * stance.side, 5)).normalized(), kPyjamas.jacket, 5);
        sketch.disc({36.0 * stance.side, 0}, 5.5, kSkin);
    }
    sketch.line({{-40, -68}, {-28, -68}, {-40, -56}, {-28, -56}}, Qt::white, 3.5);
}

void drawCat(QPainter& painter, int frame, bool eyesShut) {
    constexpr QRgb kFur = 0x6F7488;
    const Sketch sketch(painter);
    const Path tail = Path({14, 26}).curve({46, 30}, {30, 2}, {40 + 5 * wave(frame), -10});
    sketch.stroke(tail, kOutline, 12);
    sketch.stroke(tail, kFur, 7);
    sketch.shape(
        Path({-14, -8}).curve({-34, 34}, {-22, 33}, {0, 33}).curve({22, 33}, {34, 34}, {14, -8}).closed(),
        kFur);
    sketch.dot({0, 14}, 10, Qt::white);
    for (const double side : {-1.0, 1.0}) {
        sketch.oval({8 * side, 31}, 7, 4.5, Qt::white);
        sketch.polygon({{24 * side, -22}, {23 * side, -46}, {6 * side, -34}}, kFur);
    }
    sketch.oval({0, -16}, 27, 21, kFur);
    for (const double side : {-1.0, 1.0}) {
        if (!eyesShut) {
            Sketch(painter, kOutline, 1.6)
                .shape(Path({4 * side, -20})
                           .line({19 * side, -20})
                           .curve({18 * side, -9}, {5 * side, -9}, {4 * side, -20}),
                       kGold);
            sketch.line({{11 * side, -19}, {11 * side, -14}}, kOutline, 3);
        }
        sketch.line({{4 * side, eyesShut ? -16.0 : -20.0}, {19 * side, eyesShut ? -16.0 : -20.0}}, kOutline,
                    2.4);
        sketch.stroke(Path({0, -7}).arc({3 * side, 0}, {8 * side, -4}), kOutline, 1.8);
        sketch.line({{36 * side, -11}, {20 * side, -7}, {35 * side, -2}}, Qt::white, 1.4);
    }
    sketch.fill(polygonPath({{-3.5, -10}, {3.5, -10}, {0, -6}}), 0xFF9EC4);
    sketch.disc({0, 7}, 4, kRed);
}

} // namespace petka::adventures
