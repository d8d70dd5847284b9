#include "games/bubbles/view/campaign/boss_painter.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

void drawAirship(QPainter& painter, bool attacking) {
    const Sketch sketch(painter, kInk, 2);
    for (const double side : {-1, 1})
        sketch.polygon({{-72, side * 30}, {-112, side * 52}, {-122, side * 48}, {-112, side * 12}}, 0xD62839);
    sketch.box({-24, 42, 48, 26}, 0xB9803F, 9);
    for (const double x : {-12.0, 0.0, 12.0})
        sketch.disc({x, 55}, 3.6, 0xD8F0FF);
    sketch.box({-10, 65, 20, attacking ? 9.0 : 4.0}, attacking ? QColor(0xFFD93B) : QColor(0x6E4526), 1.5);
    sketch.oval({}, 122, 47, 0xF6C945);
    sketch.oval({}, 122, 27, 0xE8453C);
    sketch.oval({}, 122, 9, 0xF6C945);
    sketch.stroke(Path({-70, -30}).arc({-20, -43}, {30, -39}), QColor(255, 255, 255, 200), 4);
    sketch.glare({58, -16}, 11);
    sketch.grin({38, 9, 44, attacking ? 17.0 : 10.0}, 5);
}

void drawEelHead(QPainter& painter, bool attacking) {
    const Sketch sketch(painter, kInk, 2);
    for (const double side : {-1, 1})
        sketch.polygon({{side * 22, -8}, {side * 44, -18}, {side * 40, 0}, {side * 44, 12}, {side * 22, 10}},
                       0xF6C945);
    sketch.disc({}, 29, 0x2E9E7A);
    sketch.glare({0, -9}, 9.5, 0xFFF3B0);
    if (attacking)
        sketch.oval({0, 14}, 10, 10, 0x12306E);
    else
        sketch.grin({-14, 10, 28, 9}, 5);
}

void drawEelLink(QPainter& painter) {
    const Sketch sketch(painter, kInk, 1.8);
    sketch.polygon({{-9, -18}, {0, -30}, {9, -18}}, 0xF6C945);
    sketch.disc({}, 21.5, 0x2E9E7A);
    sketch.stroke(Path({-12, 9}).arc({0, 19}, {12, 9}), 0xCDEFC0, 5);
    sketch.stroke(Path({-12, -5}).arc({-9, -12}, {-2, -13}), QColor(255, 255, 255, 190), 2.5);
}

void drawSnowball(QPainter& painter, double radius) {
    Sketch(painter, 0x4A5B8C, 1.8).disc({}, radius, 0xCBD9F2);
    Sketch(painter).dot({-0.12 * radius, -0.12 * radius}, 0.8 * radius, Qt::white);
}

void drawSnowman(QPainter& painter, bool attacking) {
    const Sketch sketch(painter, kInk, 1.8);
    for (const double side : {-1, 1})
        sketch.line({{side * 36, -18}, {side * 58, -22}, {side * 72, -38}}, 0x8A6238, 6);
    drawSnowball(painter, 47);
    // The buttons are light, and lie below the point where a thrown snowball appears.
    for (const double y : {12.0, 26.0})
        sketch.disc({0, y}, 4, 0xFFB95E);
    const Placed head(painter, {0, -66});
    drawSnowball(painter, 32);
    sketch.box({12, 26, 13, 32}, 0xD62839, 4);
    sketch.box({-29, 21, 58, 12}, 0xD62839, 6);
    sketch.box({-19, -52, 38, 26}, 0x39456B, 3);
    sketch.box({-29, -30, 58, 7}, 0x39456B, 3);
    sketch.glare({0, -10}, 8.5);
    if (attacking)
        sketch.oval({0, 13}, 8, 7, kInk);
    else
        sketch.grin({-13, 9, 26, 8}, 4);
    sketch.polygon({{-2, -3}, {26, 4}, {-2, 6}}, 0xFF8A1F);
}

void drawWeakPoint(QPainter& painter, double radius, bool open) {
    const Sketch sketch(painter, kInk, 1.8);
    if (!open) {
        sketch.disc({}, radius - 2, 0x9AA5B8);
        sketch.cross({}, 0.35 * radius, kInk, 2.4);
        return;
    }
    sketch.shape(starPath({}, radius + 9, radius + 1, 12), 0xFFD93B);
    sketch.disc({}, radius, Qt::white);
    sketch.dot({}, 0.74 * radius, 0xD62839);
    sketch.dot({}, 0.48 * radius, Qt::white);
    sketch.dot({}, 0.24 * radius, 0xD62839);
}

} // namespace

BossRole roleOf(const BossKind& kind) {
    if (&kind == &kAirship)
        return {PHRASE("Bubbles", "The Airship"),
                PHRASE("Bubbles", "This sky is taken. Go home!"),
                0xF6C945,
                Downfall::Deflate,
                {{-1.1, -0.2}, {0.1, -0.45}, {-0.4, 0.35}, {1.5, 0}}};
    if (&kind == &kEel)
        return {PHRASE("Bubbles", "The Great Eel"),
                PHRASE("Bubbles", "Slippery, aren't I? Take your best shot!"),
                0x3CC99A,
                Downfall::BellyUp,
                {{-0.35, -0.4}, {0.4, -0.35}, {-0.4, 0.3}, {0.4, 0.3}},
                false};
    return {PHRASE("Bubbles", "The Giant Snowman"),
            PHRASE("Bubbles", "Who is up for a snowball fight?"),
            0x9FD4FF,
            Downfall::Melt,
            {{-0.45, 0.15}, {0.35, -1.35}, {0.45, 0.35}, {-0.2, 0.55}},
            false};
}

void follow(BossAct& act, const Boss& boss) {
    act.follow(toPoint(boss.shape().hull.front().centre), boss.kind == &kEel ? 46 : 58,
               boss.weakPointsLost());
}

void paintBoss(Canvas& canvas, const Boss& boss) {
    const BossShape shape = boss.shape();
    const bool attacking = boss.stillSteps > 0;
    const auto paintPart = [&](const char* name, const Part& part, const QRectF& bounds,
                               const Drawing& drawing) {
        canvas.sprite({name, attacking}, toPoint(part.centre), bounds, drawing);
    };
    if (boss.kind == &kAirship) {
        paintPart("airship", shape.hull.front(), {-126, -56, 252, 133},
                  [&](QPainter& painter) { drawAirship(painter, attacking); });
    } else if (boss.kind == &kEel) {
        for (std::size_t link = shape.hull.size() - 1; link > 0; --link)
            paintPart("eel link", shape.hull[link], {-24, -32, 48, 56}, drawEelLink);
        paintPart("eel head", shape.hull.front(), {-47, -32, 94, 64},
                  [&](QPainter& painter) { drawEelHead(painter, attacking); });
    } else {
        paintPart("snowman", shape.hull.front(), {-78, -121, 156, 171},
                  [&](QPainter& painter) { drawSnowman(painter, attacking); });
        for (const Part& ball : std::span(shape.hull).subspan(2))
            paintPart("snowball", ball, squareAround({}, 18),
                      [](QPainter& painter) { drawSnowball(painter, 16); });
    }
    for (const Part& point : shape.weakPoints) {
        const bool open = boss.open && &point == &shape.weakPoints.front();
        const double radius = point.radius.real();
        paintPart(open ? "open point" : "shut point", point, squareAround({}, radius + 11),
                  [&](QPainter& painter) { drawWeakPoint(painter, radius, open); });
    }
}

} // namespace petka::bubbles
