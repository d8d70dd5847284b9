#include "games/adventures/view/art/enemy_art.h"

namespace petka::adventures {
namespace {

/// Draws a boss's eyes, which are crossed out once it is beaten.
void drawBossEyes(const Sketch& sketch, const ArtState& now, QPointF centre, double size,
                  const QColor& white = Qt::white) {
    if (now.beaten())
        drawDazedEyes(sketch, centre, size);
    else
        sketch.glare(centre, size, white);
}

/// Draws a crack that runs down from `from`, about 40 units at a `scale` of 1.
void drawFracture(const Sketch& sketch, QPointF from, double scale, double degrees) {
    const Placed placed(sketch.painter(), from, scale, degrees);
    sketch.line({{0, 0}, {-7, 12}, {4, 20}, {-5, 31}, {1, 42}}, kOutline, 3.2);
    sketch.line({{4, 20}, {15, 23}}, kOutline, 2.4);
}

/// Returns the frame of a boss's walk. It stands still while it attacks.
int strideOf(const ArtState& now) {
    return now.pose == Pose::Moving && !now.beaten() ? now.frame : 0;
}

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

// The boss loses its keys one by one, and then its display cracks.
void drawCalculus(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 112);
    drawLegs(sketch, {26, 50}, 88, strideOf(now), 21, kRed);
    const Placed body(sketch.painter(), {0, -16 - 4 * std::abs(wave(now.frame))}, 1, 4 * wave(strideOf(now)));
    for (const double side : {-1.0, 1.0}) {
        // The boss's arms are integral signs, which it raises to attack.
        const double raised =
            now.beaten() ? -25 : (now.pose == Pose::Moving ? 12 : 40) + 10 * wave(now.frame);
        const Placed arm(sketch.painter(), {side * 76, -6}, 1, side * raised);
        const Path integral =
            Path({side * 16, -44}).curve({side * -10, -66}, {side * 10, 66}, {side * -16, 44});
        sketch.stroke(integral, kOutline, 15);
        sketch.stroke(integral, 0xFF4FA3, 9);
        sketch.disc({side * 16, -44}, 10, Qt::white);
    }
    sketch.box({-58, -76, 116, 152}, now.phase < 2 ? 0x39425C : 0x5C3950, 16);
    sketch.box({-48, -65, 96, 54}, now.warns() ? kGold : QColor(now.phase < 2 ? 0xB7E0A8 : 0xFFB0A0), 6);
    for (int key = 0; key < 4; ++key) {
        const QRectF socket(-47.0 + 25 * key, 46, 19, 19);
        if (key * 3 % 4 >= now.phase * 3 / 2) {
            sketch.box(socket, key == now.frame % 4 ? kRed : QColor(0xFF9A1F));
            continue;
        }
        sketch.patch(socket, kOutline, 4);
        sketch.line(QPolygonF{{0, 0}, {6, 5}, {-6, 10}, {6, 15}, {-4, 21}}.translated(socket.center()),
                    kSteel, 2.5);
    }
    sketch.grin({-46, 2, 92, now.pose == Pose::Attacking ? 34.0 : 26.0}, 5);
    for (int gap = 0; gap < now.phase; ++gap)
        sketch.patch({-27.6 + 36.8 * (gap % 2) + 18.4 * (gap == 2 ? 1 : 0), 2, 18.4, 26}, kOutline);
    if (now.phase >= 2)
        drawFracture(sketch, {38, -66}, 1.2, 25);
    const Placed display(sketch.painter(), {0, -38});
    if (now.warns() && !now.beaten())
        drawGraph(sketch, now.pattern);
    else
        drawBossEyes(sketch, now, {}, 19);
}

void drawDoll(const Sketch& sketch, const ArtState& now) {
    constexpr std::array<QRgb, 4> kShawls{0xD62839, 0x2D7FE0, 0x22B573, 0xFF9A1F};
    constexpr std::array kScales{1.0, 0.76, 0.57, 0.42};
    const bool rolls = now.pose == Pose::Attacking && now.pattern == 0;
    const Placed placed(sketch.painter(), {}, kScales[now.rank],
                        rolls ? 60.0 * now.frame : 6 * wave(now.frame));
    const Sketch bold(sketch.painter(), kOutline, 3 / kScales[now.rank]);
    alertIfWarning(sketch, now, {}, 116);
    if (!rolls)
        drawLegs(bold, {24, 70}, 92, strideOf(now), 19, 0x333747);
    for (const double side : {-1.0, 1.0}) {
        const Placed arm(sketch.painter(), {side * 52, -2}, 1,
                         side * ((now.pose == Pose::Moving ? 35 : -45) + 14 * wave(now.frame)));
        bold.oval({side * 20, 0}, 27, 12, Qt::white);
        bold.disc({side * 46, 0}, 10, 0xFFE0BD);
    }
    bold.shape(Path({0, -88})
                   .curve({46, -88}, {52, -46}, {46, -22})
                   .curve({84, 20}, {72, 82}, {0, 82})
                   .curve({-72, 82}, {-84, 20}, {-46, -22})
                   .curve({-52, -46}, {-46, -88}, {0, -88}),
               kShawls[now.rank]);
    bold.oval({0, 34}, 44, 40, kPage);
    bold.disc({0, -44}, 32, 0xFFE0BD);
    sketch.stroke(Path({-26, -56}).arc({-8, -58}, {0, -72}).arc({8, -58}, {26, -56}), 0x5A3420, 7);
    drawBossEyes(sketch, now, {0, -45}, 12);
    for (const double side : {-1.0, 1.0})
        sketch.dot({side * 19, -29}, 5.5, 0xFF8D96);
    sketch.oval({0, -24}, 6, 3.5, kRed);
    // The doll's seam opens as she is about to come apart.
    if (now.phase >= 1)
        sketch.line({{-57, -4}, {-38, 4}, {-22, -8}, {-2, 3}, {18, -8}, {36, 4}, {57, -4}}, kOutline,
                    4.0 * now.phase);
    if (now.phase >= 2)
        drawFracture(sketch, {-50, 2}, 1.3, -10);
    // The doll's apron shows the smaller dolls inside her.
    for (int inner = now.rank + 1; inner < 4; ++inner) {
        const double size = 1.0 / (1 << (inner - now.rank - 1));
        sketch.oval({0, 48 - 6 * size}, 22 * size, 22 * size, kShawls[inner]);
        sketch.oval({0, 48 - 33 * size}, 13 * size, 13 * size, kShawls[inner]);
        sketch.dot({0, 48 - 33 * size}, 8 * size, 0xFFE0BD);
    }
}

// The router scuttles on cables. It loses an aerial and some lights with each phase.
void drawRouter(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 110);
    for (const int leg : {-3, 3, -1, 1}) {
        const QPointF foot(leg * 27.0,
                           84 - 5 * std::abs(leg) -
                               12 * std::max(0.0, wave(strideOf(now) + (leg == -3 || leg == 1 ? 0 : 3))));
        const Path cable = Path({leg * 16.0, 36}).arc({leg * 34.0, 30}, foot);
        sketch.stroke(cable, kOutline, 12);
        sketch.stroke(cable, 0xF2C233, 7);
        sketch.box({foot - QPointF(11, 6), QSizeF(22, 16)}, 0xDFF3FF, 3);
    }
    const Placed body(sketch.painter(), {0, -8 + 3 * wave(now.frame)});
    for (const int aerial : {-1, 0, 1}) {
        const QPointF tip(aerial * 58 + 5 * wave(now.frame + aerial), -84 + 10 * std::abs(aerial));
        const bool snapped = aerial + 1 < now.phase;
        const QPointF bend(aerial * 50, -62);
        const QPointF end = snapped ? bend + QPointF(-26, 12) : tip;
        sketch.line({QPointF(aerial * 40, -30), bend, end}, kOutline, 9);
        sketch.disc(end, 9, now.frame % 3 == aerial + 1 && !snapped ? kWound : kSteel);
    }
    sketch.box({-74, -44, 148, 98}, 0x1B4B8F, 22);
    sketch.box({-60, 30, 120, 15}, 0x10203C, 6);
    for (int light = 0; light < 7; ++light) {
        const QColor working = (light + now.frame) % 3 == 0 ? kGold : kHealthy;
        sketch.dot({-48.0 + 16 * light, 37.5}, 4, light >= 7 - 2 * now.phase ? kWound : working);
    }
    if (now.phase >= 2)
        drawFracture(sketch, {58, -44}, 1.2, 0);
    drawBossEyes(sketch, now, {0, -18}, 22, now.warns() ? kGold : QColor(0x9AF0FF));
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

/// A member is not beaten but convinced: the cap slips and the sweat runs, and in the end comes a smile.
void drawMembersMood(const Sketch& sketch, const ArtState& now) {
    if (now.beaten()) {
        for (const double side : {-1.0, 1.0})
            sketch.stroke(Path({side * 8, -17}).arc({side * 17, -33}, {side * 26, -17}), kOutline, 4.5);
        sketch.stroke(Path({-12, 6}).arc({0, 18}, {12, 6}), kOutline, 3.5);
    } else {
        sketch.glare({0, -21}, 14, now.pose == Pose::Resting ? QColor(Qt::white) : kGold);
        for (int drop = 0; drop < now.phase; ++drop) {
            const Placed sweat(sketch.painter(), {-46.0 + 92 * drop, -22.0 + 2 * now.frame});
            sketch.shape(Path({0, -14}).arc({13, 6}, {0, 7}).arc({-13, 6}, {0, -14}), 0x8FD4FF);
        }
    }
}

/// The mentor is an owl, the reviewer a fox with a magnifying glass, and the chair a bear with a gavel.
void drawMember(const Sketch& sketch, const ArtState& now) {
    constexpr std::array<QRgb, 3> kGowns{0x1563C4, 0x7D3CC8, 0xB3132B};
    constexpr std::array<QRgb, 3> kFurs{0xB08A5A, 0xF08030, 0x7A5236};
    const int who = now.rank % 3;
    alertIfWarning(sketch, now, {}, 100);
    drawLegs(sketch, {18, 44}, 72, strideOf(now), 16, 0x2B2E36);
    const Placed sway(sketch.painter(), {0, -24}, 1, now.pose == Pose::Resting ? 0 : 4 * wave(now.frame));
    const double swish = 6 * wave(strideOf(now));
    sketch.shape(Path({-26, -8})
                     .arc({-44, 30}, {-48 + swish, 76})
                     .arc({0, 88}, {48 + swish, 76})
                     .arc({44, 30}, {26, -8})
                     .closed(),
                 kGowns[who]);
    sketch.line({{0, 40}, {swish, 80}}, kGold, 4);
    for (const double side : {-1.0, 1.0}) {
        const QPointF paw(side * 54, side < 0 && (now.warns() || now.beaten()) ? -8 : 36);
        sketch.line({{side * 28, 14}, paw}, kOutline, 24);
        sketch.line({{side * 28, 14}, paw}, QColor(kGowns[who]).lighter(120), 19);
        sketch.disc(paw, 10, kFurs[who]);
    }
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
    drawMembersMood(sketch, now);
    {
        const Placed cap(sketch.painter(), {0, -20}, 1, now.beaten() ? 0 : -13.0 * now.phase);
        sketch.polygon({{-44, -34}, {0, -50}, {44, -34}, {0, -21}}, 0x2B2E36);
        sketch.line({{0, -36}, {34, -30}, {36, -16}}, kGold, 3);
    }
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
    return {drawCalculus, 124,
            PHRASE("Adventures", "Its display shows what comes next. A dodge takes you through anything."),
            false, 40};
}

Art recursion::art() {
    return {
        drawDoll, 120,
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
    return {drawMember, 106,
            PHRASE("Adventures",
                   "You can convince only the one who is speaking. In the end all three speak at once."),
            false, 40};
}

} // namespace petka::adventures
