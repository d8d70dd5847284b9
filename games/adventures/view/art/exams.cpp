#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

/// Draws the graph with which the Calculus boss announces the attack `pattern`.
void drawGraph(const Sketch& sketch, int pattern) {
    if (pattern == 0) {
        sketch.stroke(Path({-40, 0}).curve({-25, -50}, {-15, 50}, {0, 0}).curve({15, -50}, {25, 50}, {40, 0}),
                      kOutline, 5);
    } else if (pattern == 1) {
        sketch.stroke(Path({-34, -18}).arc({0, 36}, {34, -18}), kOutline, 4);
        sketch.line({{-14, 20}, {42, -8}}, kRed, 5);
    } else if (pattern == 2) {
        for (int dot = 0; dot < 10; ++dot)
            sketch.dot(polar(17, 30 * dot), 3.5, kOutline);
        sketch.dot({}, 5, kRed);
    } else {
        for (int bar = 0; bar < 5; ++bar)
            sketch.patch({-38.0 + 16 * bar, 12.0 - 7 * bar, 13, 8.0 + 7 * bar}, kOutline);
    }
}

void drawCalculus(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 112);
    for (const double side : {-1.0, 1.0}) {
        // The boss's arms are integral signs.
        const Placed arm(sketch.painter(), {side * 78, 0}, 1, side * 8 * wave(now.frame));
        const Path integral =
            Path({side * 16, -44}).curve({side * -10, -66}, {side * 10, 66}, {side * -16, 44});
        sketch.stroke(integral, kOutline, 15);
        sketch.stroke(integral, 0xFF4FA3, 9);
    }
    sketch.box({-58, -76, 116, 152}, 0x39425C, 16);
    sketch.box({-48, -65, 96, 54}, now.warns() ? kGold : QColor(0xB7E0A8), 6);
    for (int key = 0; key < 4; ++key)
        sketch.box({-47.0 + 25 * key, 46, 19, 19}, key == now.frame % 4 ? kRed : QColor(0xFF9A1F));
    sketch.grin({-46, 2, 92, now.pose == Pose::Attacking ? 34.0 : 26.0}, 5);
    const Placed display(sketch.painter(), {0, -38});
    if (now.warns())
        drawGraph(sketch, now.pattern);
    else
        sketch.glare({}, 19);
}

void drawDoll(const Sketch& sketch, const ArtState& now) {
    constexpr std::array<QRgb, 4> kShawls{0xD62839, 0x2D7FE0, 0x22B573, 0xFF9A1F};
    constexpr std::array kScales{1.0, 0.76, 0.57, 0.42};
    const bool rolls = now.pose == Pose::Attacking && now.pattern == 0;
    const Placed placed(sketch.painter(), {}, kScales[now.rank],
                        rolls ? 60.0 * now.frame : 6 * wave(now.frame));
    const Sketch bold(sketch.painter(), kOutline, 3 / kScales[now.rank]);
    alertIfWarning(sketch, now, {}, 116);
    bold.shape(Path({0, -88})
                   .curve({46, -88}, {52, -46}, {46, -22})
                   .curve({84, 20}, {72, 82}, {0, 82})
                   .curve({-72, 82}, {-84, 20}, {-46, -22})
                   .curve({-52, -46}, {-46, -88}, {0, -88}),
               kShawls[now.rank]);
    bold.oval({0, 34}, 44, 40, kPage);
    bold.disc({0, -44}, 32, 0xFFE0BD);
    sketch.stroke(Path({-26, -56}).arc({-8, -58}, {0, -72}).arc({8, -58}, {26, -56}), 0x5A3420, 7);
    sketch.glare({0, -45}, 12);
    for (const double side : {-1.0, 1.0})
        sketch.dot({side * 19, -29}, 5.5, 0xFF8D96);
    sketch.oval({0, -24}, 6, 3.5, kRed);
    // The doll's apron shows the smaller dolls inside her.
    for (int inner = now.rank + 1; inner < 4; ++inner) {
        const double size = 1.0 / (1 << (inner - now.rank - 1));
        sketch.oval({0, 48 - 6 * size}, 22 * size, 22 * size, kShawls[inner]);
        sketch.oval({0, 48 - 33 * size}, 13 * size, 13 * size, kShawls[inner]);
        sketch.dot({0, 48 - 33 * size}, 8 * size, 0xFFE0BD);
    }
}

void drawRouter(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 110);
    for (const int aerial : {-1, 0, 1}) {
        const QPointF tip(aerial * 58 + 5 * wave(now.frame + aerial), -84 + 10 * std::abs(aerial));
        sketch.line({QPointF(aerial * 40, -30), tip}, kOutline, 9);
        sketch.disc(tip, 9, now.frame % 3 == aerial + 1 ? kWound : kSteel);
    }
    sketch.box({-74, -44, 148, 98}, 0x1B4B8F, 22);
    sketch.box({-60, 30, 120, 15}, 0x10203C, 6);
    for (int light = 0; light < 7; ++light)
        sketch.dot({-48.0 + 16 * light, 37.5}, 4, (light + now.frame) % 3 == 0 ? kGold : kHealthy);
    sketch.glare({0, -18}, 22, now.warns() ? kGold : QColor(0x9AF0FF));
    sketch.grin({-36, 8, 72, 15}, 8);
}

void drawNode(const Sketch& sketch, const ArtState& now) {
    sketch.shape(starPath({}, 47, 41, 3), 0x2D7FE0);
    sketch.disc({}, 30, 0x10203C);
    sketch.glare({0, -4}, 11, 0x9AF0FF);
    for (int light = 0; light < 3; ++light)
        sketch.dot({-10.0 + 10 * light, 16}, 3.2, light == now.frame / 2 ? kGold : kHealthy);
}

void drawPlug(const Sketch& sketch, const ArtState& now) {
    sketch.dot({}, 40 + 2 * wave(now.frame), QColor(255, 217, 59, 130));
    sketch.box({-12, 16, 24, 14}, 0xF2C233);
    sketch.box({-25, -24, 50, 44}, 0xDFF3FF, 6);
    for (int pin = 0; pin < 5; ++pin)
        sketch.patch({-18.0 + 8 * pin, -21, 4, 15}, 0xD98A00);
    sketch.line({{5, -2}, {-5, 7}, {5, 7}, {-4, 16}}, kRed, 3.5);
}

void paintLink(Canvas& canvas, const Enemy& plug, const Fight& /*fight*/) {
    const QRectF cable =
        QRectF(toPoint(plug.centre - plug.spot), toPoint(plug.centre + plug.spot)).normalized();
    canvas.fill(cable.adjusted(-8, -8, 8, 8), kOutline);
    canvas.fill(cable.adjusted(-5, -5, 5, 5), 0xF2C233);
}

/// The mentor is an owl, the reviewer a fox with a magnifying glass, and the chair a bear with a gavel.
void drawMember(const Sketch& sketch, const ArtState& now) {
    constexpr std::array<QRgb, 3> kGowns{0x1563C4, 0x7D3CC8, 0xB3132B};
    constexpr std::array<QRgb, 3> kFurs{0xB08A5A, 0xF08030, 0x7A5236};
    const int who = now.rank % 3;
    alertIfWarning(sketch, now, {}, 100);
    const Placed sway(sketch.painter(), {}, 1, now.pose == Pose::Resting ? 0 : 4 * wave(now.frame));
    sketch.shape(Path({-30, -8}).arc({-62, 20}, {-56, 60}).line({56, 60}).arc({62, 20}, {30, -8}).closed(),
                 kGowns[who]);
    sketch.polygon({{-18, 4}, {0, 46}, {18, 4}}, Qt::white);
    for (const double side : {-1.0, 1.0}) {
        if (who == 2)
            sketch.disc({side * 34, -42}, 14, kFurs[who]);
        else
            sketch.polygon({{side * 18, -44}, {side * 50, -66}, {side * 39, -22}}, kFurs[who]);
    }
    sketch.oval({0, -18}, 41, 35, kFurs[who]);
    if (who == 0) {
        for (const double side : {-1.0, 1.0})
            sketch.disc({side * 18, -20}, 17, kPage);
        sketch.polygon({{-7, -8}, {7, -8}, {0, 10}}, 0xF2C233);
    } else {
        sketch.oval({0, 1}, who == 1 ? 24 : 17, 13, kPage);
        sketch.oval({0, -3}, 7, 5, kOutline);
    }
    sketch.glare({0, -21}, 14, now.pose == Pose::Resting ? QColor(Qt::white) : kGold);
    sketch.polygon({{-44, -54}, {0, -70}, {44, -54}, {0, -41}}, 0x2B2E36);
    sketch.line({{0, -56}, {34, -50}, {36, -36}}, kGold, 3);
    const Placed tool(sketch.painter(), {52, 30}, 1, now.pose == Pose::Attacking ? 30 * wave(now.frame) : 12);
    if (who == 0) {
        sketch.box({-14, -26, 30, 40}, 0x8E1B4D);
        return;
    }
    sketch.line({{0, 12}, {0, -30}}, kOutline, 8);
    if (who == 1)
        sketch.disc({0, -42}, 17, 0xBFEFFF);
    else
        sketch.box({-22, -52, 44, 24}, 0xC48A48, 6);
}

} // namespace

Art calculus::art() {
    return {drawCalculus, 114,
            PHRASE("Adventures", "Its display shows what comes next. A dodge takes you through anything."),
            false, 40};
}

Art recursion::art() {
    return {
        drawDoll, 118,
        PHRASE("Adventures", "She splits when she is beaten. Finish one half before you attack the other."),
        false, 30};
}

Art network::art() {
    return {drawRouter, 112,
            PHRASE("Adventures", "Shoot the plugs first. A node with no links loses its shield."), false, 40};
}

Art node::art() {
    return {.draw = drawNode, .stepsPerFrame = 60};
}

Art plug::art() {
    return {.draw = drawPlug, .half = 44, .stepsPerFrame = 40, .paintBelow = paintLink};
}

Art committee::art() {
    return {drawMember, 104,
            PHRASE("Adventures",
                   "You can convince only the one who is speaking. In the end all three speak at once."),
            false, 40};
}

} // namespace petka::adventures
