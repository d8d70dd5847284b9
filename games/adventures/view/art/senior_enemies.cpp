// The art of the enemies that first appear in the campaign's last two years.
#include "games/adventures/model/enemies/moves.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"

namespace petka::adventures {
namespace {

void drawVirus(const Sketch& sketch, const ArtState& now) {
    alertIfWarning(sketch, now, {}, 60);
    for (int spike = 0; spike < 9; ++spike) {
        const QPointF tip = polar(41, 40 * spike + 40.0 * now.frame / kFrames);
        sketch.line({{}, tip}, kOutline, 6);
        sketch.disc(tip, 6.5, 0xFF4FA3);
    }
    sketch.disc({}, 31, 0x9B3FE0);
    sketch.glare({0, -6}, 11, 0xB6FF5A);
    sketch.grin({-15, 9, 30, now.pose == Pose::Attacking ? 13.0 : 8.0}, 4);
}

/// Draws a squeeze bottle with no green and no cross, so that it is not mistaken for healing coffee.
void drawGlue(const Sketch& sketch, const ArtState& now) {
    const Placed tilt(sketch.painter(), {}, 1, 7 * wave(now.frame));
    sketch.polygon({{-9, -22}, {-2.5, -44}, {2.5, -44}, {9, -22}}, kRed);
    sketch.shape(
        Path({2, -44}).arc({18, -46}, {19, -30}).arc({13, -21}, {10, -30}).arc({11, -39}, {2, -40}).closed(),
        Qt::white);
    sketch.shape(Path({-11, -19})
                     .curve({-34, -10}, {-30, 20}, {-26, 36})
                     .line({26, 36})
                     .curve({30, 20}, {34, -10}, {11, -19})
                     .closed(),
                 0xFFB01F);
    sketch.box({-13, -25, 26, 9}, kRed, 3);
    sketch.glare({0, 2}, 10);
    sketch.grin({-15, 17, 30, 10}, 4);
}

void paintMending(Canvas& canvas, const Enemy& glue, const Fight& /*fight*/) {
    if (glue.pose != Pose::Attacking)
        return;
    const QLineF way(toPoint(glue.centre), toPoint(glue.spot));
    for (int along = canvas.reducedMotion() ? 0 : glue.age % 40; along < way.length(); along += 40)
        canvas.sprite("glue drop", way.pointAt(along / way.length()), 10,
                      [](QPainter& painter) { Sketch(painter).disc({}, 7, Qt::white); });
}

void drawPage(const Sketch& sketch, const ArtState& now) {
    sketch.dot({}, 44, QColor(90, 230, 130, 110));
    const Placed tilt(sketch.painter(), {}, 1, 16 * wave(now.frame));
    sketch.box({-21, -27, 42, 54}, Qt::white, 3);
    sketch.patch({-13, -19, 26, 5}, 0x1563C4);
    for (const double y : {-6.0, 2.0, 10.0, 18.0})
        sketch.line({{-13, y}, {y > 12 ? 2.0 : 13.0, y}}, 0x8A8FA0, 2);
}

void drawProjector(const Sketch& sketch, const ArtState& now) {
    for (const double x : {-24.0, 0.0, 24.0})
        sketch.line({{0, 10}, {x, x == 0 ? 40.0 : 34.0}}, kOutline, 6);
    const auto drawLens = [&] {
        const Placed aimed(sketch.painter(), {}, 1, now.degrees);
        alertIfWarning(sketch, now, {34, 0}, 25);
        sketch.polygon({{18, -10}, {40, -15}, {40, 15}, {18, 10}}, 0x333747);
        sketch.oval({40, 0}, 6, 15, now.warns() ? kGold : QColor(0x9AD4F5));
    };
    const bool toward = polar(1, now.degrees).y() > 0.6;
    if (!toward)
        drawLens();
    for (const double x : {-15.0, 15.0}) {
        sketch.disc({x, -32}, 13, 0x4A4F60);
        sketch.cross({x, -32}, 5, kSteel, 3);
    }
    sketch.box({-29, -24, 58, 42}, 0xF0F2F6, 9);
    sketch.glare({0, -5}, 10, kWound);
    if (toward)
        drawLens();
}

void drawManager(const Sketch& sketch, const ArtState& now) {
    constexpr Outfit kSuit{0x39425C, 0, 0x9A9EAA, Outfit::Hair::Bald, 0x39425C};
    alertIfWarning(sketch, now, {}, 56);
    const Stance stance = Stance::facing(now.degrees, now.frame, now.warns() ? Mood::Fierce : Mood::Calm);
    drawPerson(sketch.painter(), kSuit, stance);
    sketch.box({-now.side() * 24 - 13, 11, 26, 19}, 0x7A4A26, 3);
    if (stance.away)
        return;
    const Placed front(sketch.painter(), {3.0 * stance.side, 0});
    sketch.polygon({{0, -8}, {5, 8}, {0, 15}, {-5, 8}}, kRed);
    sketch.oval({2.0 * stance.side, -19}, 10, 2.5, 0x6B6E73);
}

void paintCone(Canvas& canvas, const Enemy& manager, const Fight& fight) {
    QPolygonF cone{toPoint(manager.centre)};
    for (int degrees = -kConeHalfDegrees; degrees <= kConeHalfDegrees; degrees += 4)
        cone << toPoint(fight.terrain.endOfRoomSight(
            manager.centre, manager.centre + turned(manager.aim, degrees) * kConeUnits));
    const QColor colour =
        manager.pose == Pose::Warning ? QColor(255, 60, 40, 150) : QColor(255, 217, 59, 130);
    canvas.draw(cone.boundingRect(), [cone, colour](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(QColor(0xB35A00), 0));
        drawPolygon(painter, cone, colour);
    });
}

void drawMimic(const Sketch& sketch, const ArtState& now) {
    if (now.pose == Pose::Resting) {
        drawBoxes(sketch.painter(), 0);
        if (now.frame > 0)
            sketch.glare({0, 16}, 5.5, kGold);
        return;
    }
    alertIfWarning(sketch, now, {}, 58);
    const double gape = 9 + 7 * wave(now.frame);
    sketch.box({-31, -gape - 4, 62, 2 * gape + 14}, 0x6E1020, 3);
    for (int tooth = 0; tooth < 5; ++tooth) {
        const double x = -29 + 12.0 * tooth;
        sketch.polygon({{x, -gape}, {x + 10, -gape}, {x + 5, 11 - gape}}, Qt::white);
    }
    sketch.box({-35, 10, 70, 26}, 0xB9854A, 3);
    sketch.box({-37, -gape - 26, 74, 27}, 0xD6A466, 3);
    sketch.glare({0, -gape - 13}, 11, kGold);
}

void drawPinBox(const Sketch& sketch, const ArtState& now) {
    const Placed tilt(sketch.painter(), {}, 1, 9 * wave(now.frame));
    constexpr std::array<QRgb, 4> kHeads{0xE01E37, 0xF2C233, 0x2D7FE0, 0x22B573};
    for (int pin = 0; pin < 4; ++pin) {
        const QPointF head = polar(35, -140 + 33 * pin);
        sketch.line({{}, head}, kOutline, 4);
        sketch.disc(head, 7, kHeads[pin]);
    }
    for (const double side : {-1.0, 1.0})
        sketch.box({side * 14 - 8, 22 + 4 * side * wave(now.frame), 16, 12}, 0x333747, 5);
    sketch.box({-29, -16, 58, 42}, 0xFF8A1F, 8);
    sketch.glare({0, 2}, 10);
}

} // namespace

Art virus::art() {
    return {drawVirus, 62,
            PHRASE("Adventures", "A virus sprays a spiral. Walk round with it, or hide until it rests.")};
}

Art glue::art() {
    return {.draw = drawGlue,
            .half = 48,
            .tip = PHRASE("Adventures",
                          "Glue mends the others. Defeat it first; the laser pointer goes through them all."),
            .paintBelow = paintMending};
}

Art page::art() {
    return {
        drawPage, 46,
        PHRASE("Adventures", "Your pages blow away from you. Drive them into a corner, or dodge onto them.")};
}

Art projector::art() {
    return {
        drawProjector, 60,
        PHRASE("Adventures", "A projector burns along its red line. Step off the line, or out of its sight."),
        true, 0};
}

Art manager::art() {
    return {drawManager,
            62,
            PHRASE("Adventures", "No shot stops a manager. Stay out of sight, or there will be a meeting."),
            true,
            30,
            paintCone};
}

Art mimic::art() {
    return {drawMimic, 60, PHRASE("Adventures", "Some boxes have eyes. Shoot those from afar."), false, 30};
}

Art pinbox::art() {
    return {drawPinBox, 48,
            PHRASE("Adventures", "A box scatters pins on the floor. Stop it early, and watch your step."),
            false, 14};
}

} // namespace petka::adventures
