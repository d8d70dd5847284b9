// The art of the enemies that first appear in the campaign's first two years.
#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

void drawDazedEyes(const Sketch& sketch) {
    for (const double side : {-1.0, 1.0}) {
        sketch.disc({side * 11, 0}, 9, Qt::white);
        sketch.cross({side * 11, 0}, 3.5, kOutline, 2.5);
    }
}

void drawTrolley(const Sketch& sketch, const ArtState& now) {
    const bool dazed = now.pose == Pose::Resting;
    alertIfWarning(sketch, now, {}, 58);
    for (const QPointF wheel : {QPointF(-32, -36), QPointF(14, -36), QPointF(-32, 26), QPointF(14, 26)})
        sketch.box({wheel, QSizeF(18, 10)}, 0x333747);
    sketch.box({-48, -24, 14, 48}, kRed, 6);
    sketch.box({-38, -30, 76, 60}, dazed ? QColor(0x8E96A6) : kSteel, 8);
    sketch.box({30, -33, 12, 66}, 0xF2C233, 5);
    if (dazed) {
        sketch.dot({-14, 4}, 22, 0xE0782A);
        for (int star = 0; star < 3; ++star)
            sketch.shape(starPath(polar(44, 120 * star + 20 * now.frame), 11, 5, 5), kGold);
    } else {
        sketch.disc({-15, 0}, 20, 0x8E96A6);
        sketch.disc({-15, 0}, 5, 0x333747);
    }
    const Placed face(sketch.painter(), {16, 0}, 1, -90);
    if (dazed)
        drawDazedEyes(sketch);
    else
        sketch.glare({}, 11, kGold);
}

void drawStampEnemy(const Sketch& sketch, const ArtState& now) {
    const double squat = now.warns() ? 12 : 1.5 * wave(now.frame);
    alertIfWarning(sketch, now, {0, 6}, 50);
    sketch.box({-30, 24, 60, 10}, 0x5B2FB5, 3);
    sketch.box({-9, -22 + squat, 18, 30}, 0xB9772F, 3);
    sketch.disc({0, -26 + squat}, 17, 0xD9953F);
    sketch.dot({-6, -32 + squat}, 4.5, QColor(255, 255, 255, 150));
    sketch.box({-35, -4 + squat / 2, 70, 30 - squat / 2}, 0xD9953F, 6);
    sketch.glare({0, 10 + squat / 4}, 11);
}

void drawWorm(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {0, 4}, 52);
    sketch.oval({0, 16}, 34, 17, 0x8A6A48);
    for (int scrap = 0; scrap < 5; ++scrap) {
        const Placed placed(sketch.painter(), {-28.0 + 14 * scrap, 18 + 7 * wave(now.frame + 2 * scrap)}, 1,
                            40 * scrap);
        sketch.box({-6, -5, 12, 10}, kPage, 1);
    }
    if (now.pose == Pose::Hidden)
        return;
    const double rise = now.warns() ? 14 : 0;
    const double sway = 3 * wave(now.frame);
    sketch.oval({-sway, 6}, 17, 13, 0x7BC043);
    sketch.disc({sway, -16 + rise}, 23, 0x9BE05A);
    for (const double side : {-1.0, 1.0}) {
        sketch.disc({sway + side * 11, -19 + rise}, 10, Qt::white);
        sketch.dot({sway + side * 9, -18 + rise}, 3.5, kOutline);
    }
    sketch.oval({sway, -2 + rise}, 6, 4, kRed);
}

void drawBug(const Sketch& sketch, const ArtState& now) {
    for (const double side : {-1.0, 1.0}) {
        for (const int leg : {-1, 0, 1})
            sketch.line({{leg * 8.0, 0}, {leg * 15 + side * 5 * wave(now.frame + 3 * leg), side * 23}},
                        kOutline, 3.5);
        sketch.line({{16, 0}, {27, side * 10}}, kOutline, 2.5);
    }
    sketch.disc({13, 0}, 9, 0x333747);
    sketch.oval({-3, 0}, 17, 15, 0xF0452F);
    sketch.line({{-19, 0}, {13, 0}}, kOutline, 2);
    for (const QPointF spot : {QPointF(-9, -7), QPointF(3, -7), QPointF(-9, 7), QPointF(3, 7)})
        sketch.dot(spot, 3.2, kOutline);
    for (const double y : {-4.0, 4.0})
        sketch.dot({18, y}, 2.5, kGold);
}

void drawClipboard(const Sketch& sketch, const ArtState& now) {
    for (const double side : {-1.0, 1.0})
        sketch.box({-20 + 8 * side * wave(now.frame), side * 17 - 6, 20, 12}, 0x333747, 6);
    sketch.box({-34, -23, 46, 46}, 0xFF9EC4, 8);
    {
        const Placed face(sketch.painter(), {-10, 0}, 1, -90);
        sketch.glare({}, 9);
    }
    sketch.shape(Path({8, -46}).arc({62, 0}, {8, 46}).line({2, 38}).arc({30, 0}, {2, -38}).closed(),
                 0xA8733A);
    sketch.stroke(Path({14, -34}).arc({46, 0}, {14, 34}), kPage, 4);
    sketch.box({28, -11, 14, 22}, kSteel, 4);
}

void drawAlarmClock(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 54);
    const Placed rattle(sketch.painter(), {}, 1, (now.warns() ? 16 : 5) * wave(now.frame));
    for (const double side : {-1.0, 1.0}) {
        sketch.line({{side * 10, 22}, {side * 20, 34 + side * 4 * wave(now.frame)}}, kOutline, 6);
        sketch.oval({side * 20, -26}, 13, 11, 0xF2C233);
    }
    sketch.line({{0, -28}, {0, -39}}, kOutline, 5);
    sketch.disc({}, 29, 0x1FA7A0);
    sketch.disc({}, 22, Qt::white);
    sketch.glare({0, -6}, 8, kGold);
    sketch.line({{-11, 13}, {0, 6}, {11, 13}}, kOutline, 3.5);
}

} // namespace

Art trolley::art() {
    return {drawTrolley, 60,
            PHRASE("Adventures",
                   "Shots bounce off a trolley. Let it charge into something, and hit it while it is dazed."),
            true, 40};
}

Art stamp::art() {
    return {.draw = drawStampEnemy,
            .half = 58,
            .tip = PHRASE("Adventures",
                          "A stamp lands where you stood. Leave its circle, and hit it as it rests."),
            .height = [](const Enemy& stamp) {
                const double flown = secondsIn(stamp.poseSteps) / 0.9;
                return stamp.pose == Pose::Hidden ? 680 * flown * (1 - flown) : 0;
            }};
}

Art worm::art() {
    return {
        drawWorm, 58,
        PHRASE("Adventures",
               "A bookworm is safe under the floor. Wait until it comes up, and dodge its ring of shots.")};
}

Art bug::art() {
    return {drawBug, 32,
            PHRASE("Adventures",
                   "Bugs come in swarms. Use the stapler, or shoot a printer: its blast hurts both sides."),
            true, 12};
}

Art clipboard::art() {
    return {drawClipboard, 52,
            PHRASE("Adventures",
                   "A clipboard stops shots from the front. Get behind it, or throw the ruler past it."),
            true, 40};
}

Art alarm::art() {
    return {drawAlarmClock, 56,
            PHRASE("Adventures", "Each ring of an alarm clock wakes more enemies. Hunt it down first."),
            false, 12};
}

} // namespace petka::adventures
