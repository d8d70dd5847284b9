// The art of the enemies that first appear in the campaign's first two years.
#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

void drawTrolley(const Sketch& sketch, const ArtState& now) {
    const bool dazed = now.pose == Pose::Resting;
    alertIfWarning(sketch, now, {}, 58);
    const Placed mirror(sketch.painter(), {}, 1, dazed ? 8 * now.side() : 0);
    sketch.painter().scale(now.side(), 1);
    for (const auto& [colour, width] : {std::pair{kOutline, 10.0}, {kRed, 5.5}})
        sketch.line({{-32, 0}, {-42, -30}, {-51, -30}}, colour, width);
    for (const double x : {-22.0, 22.0}) {
        sketch.disc({x, 32}, 10, 0x333747);
        sketch.dot(QPointF(x, 32) + polar(4, 60 * now.frame), 3, kSteel);
    }
    sketch.box({-38, -22, 76, 48}, dazed ? QColor(0x8E96A6) : kSteel, 7);
    sketch.box({-38, -26, 76, 14}, 0xE6E8EC, 5);
    sketch.box({33, -8, 12, 34}, 0xF2C233, 5);
    if (dazed) {
        sketch.oval({-4, -20}, 26, 6, 0xE0782A);
        drawDazedEyes(sketch, {3, 5}, 11);
        for (int star = 0; star < 3; ++star)
            sketch.shape(starPath({38 * wave(now.frame + 2 * star), -40.0 + 4 * star}, 10, 4.5, 5), kGold);
        return;
    }
    sketch.box({-20, -42, 36, 22}, 0x8E96A6, 5);
    sketch.oval({-2, -43 - 2 * std::abs(wave(now.frame))}, 20, 5, kSteel);
    sketch.glare({4, 1}, 11, kGold);
    sketch.grin({-10, 14, 28, 8}, 4);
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
    sketch.painter().scale(now.side(), 1);
    for (const int leg : {-1, 0, 1})
        sketch.line({{leg * 10.0 - 4, 6}, {leg * 13 - 4 + 5 * wave(now.frame + 3 * leg), 19}}, kOutline, 3.5);
    for (const double x : {10.0, 23.0})
        sketch.line({{14, -2}, {x + wave(now.frame), -20}}, kOutline, 2.5);
    sketch.shape(Path({-24, 10}).curve({-26, -24}, {16, -24}, {14, 10}).closed(), 0xF0452F);
    for (const QPointF spot : {QPointF(-15, 2), QPointF(-8, -8), QPointF(-3, 3)})
        sketch.dot(spot, 3.4, kOutline);
    sketch.disc({14, 2}, 12, 0x333747);
    sketch.glare({14, 1}, 5, kGold);
}

// The board is held out along the aim, and an arc on the floor shows what it covers.
void drawClipboard(const Sketch& sketch, const ArtState& now) {
    const QPointF way = polar(1, now.degrees);
    {
        const Placed aimed(sketch.painter(), {}, 1, now.degrees);
        sketch.stroke(Path({16, -44}).arc({74, 0}, {16, 44}), QColor(255, 248, 228, 210), 6);
    }
    const auto drawBoard = [&] {
        const double half = 8 + 19 * std::abs(way.y());
        const Placed held(sketch.painter(), {32 * way.x(), 4 + 18 * way.y()});
        sketch.box({-half, -27, 2 * half, 54}, 0xA8733A, 5);
        if (way.y() > -0.3)
            sketch.patch({4 - half, -20, 2 * half - 8, 42}, kPage, 1);
        sketch.box({-half / 2, -31, half, 11}, kSteel, 3);
    };
    if (way.y() < 0)
        drawBoard();
    drawLegs(sketch, {11, 16}, 30, now.frame, 8, 0x333747);
    sketch.box({-23, -38, 46, 58}, 0xFF9EC4, 10);
    sketch.patch({-21, 4, 42, 13}, 0x4F9AD0, 5);
    sketch.glare({3 * way.x(), -22}, 9);
    if (way.y() >= 0)
        drawBoard();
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
    return {drawClipboard, 56,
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
