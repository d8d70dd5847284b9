
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {
namespace {

/// Returns 0 when the hazard's warning begins, rising to 1 when the warning ends.
double warnedShare(const Hazard& hazard) {
    return std::min(1.0, static_cast<double>(hazard.age) / hazard.warningSteps);
}

void paintAlong(Canvas& canvas, const QLineF& line, int apart, const SpriteKey& key, double half,
                const Drawing& drawing, double opacity = 1) {
    for (int along = 0; along <= qRound(line.length()); along += apart)
        canvas.sprite(key, along == 0 ? line.p1() : line.pointAt(along / line.length()), half, drawing,
                      opacity);
}

void paintChevrons(Canvas& canvas, const QLineF& line, double opacity) {
    const int angle = angleOf(toVec(line.p2() - line.p1()));
    const auto draw = [&](QPainter& painter) {
        rotateBy(painter, angle);
        Sketch(painter, Qt::white, 2)
            .polygon({{-14, -26}, {0, -26}, {16, 0}, {0, 26}, {-14, 26}, {2, 0}}, kWound);
    };
    paintAlong(canvas, line, 70, {"chevron", angle}, 32, draw, opacity);
}

/// Paints a hazard that is a circle or an upright column.
void paintArea(Canvas& canvas, const Hazard& hazard) {
    const double radius = hazard.radius.real();
    const QRectF area =
        QRectF({}, toPoint(hazard.to - hazard.from)).normalized().adjusted(-radius, -radius, radius, radius);
    const bool active = hazard.active();
    canvas.sprite({active ? "struck area" : "marked area", hazard.radius.whole(), qRound(area.width()),
                   qRound(area.height())},
                  toPoint(hazard.from), area.adjusted(-4, -4, 4, 4), [&](QPainter& painter) {
                      painter.setPen(QPen(kRed, 5, active ? Qt::SolidLine : Qt::DashLine));
                      drawBox(painter, area, radius,
                              active ? QColor(255, 170, 60, 210) : withAlpha(kWound, 0.25));
                  });
    if (active)
        return;
    const double grown = radius * warnedShare(hazard);
    if (hazard.from == hazard.to)
        canvas.draw(squareAround(toPoint(hazard.from), grown + 2),
                    [at = toPoint(hazard.from), grown](QPainter& painter) {
                        fillRing(painter, at, grown - 2, grown + 2, kRed);
                    });
    else
        for (const double side : {-grown, grown})
            canvas.fill(QRectF(toPoint(hazard.from), toPoint(hazard.to)).adjusted(side - 2, 0, side + 2, 0),
                        kRed);
}

void paintBeam(Canvas& canvas, const Hazard& hazard) {
    const QLineF line(toPoint(hazard.from), toPoint(hazard.to));
    if (!hazard.active()) {
        const int size = warnedShare(hazard) < 0.6 ? 5 : 8;
        paintAlong(canvas, line, 26, {"beam dot", size}, size + 2,
                   [&](QPainter& painter) { Sketch(painter, Qt::white, 2).disc({}, size, kRed); });
        return;
    }
    const double radius = hazard.radius.real();
    canvas.draw(squareAround(line.p1(), radius) | squareAround(line.p2(), radius),
                [line, radius](QPainter& painter) {
                    painter.setRenderHint(QPainter::Antialiasing, false);
                    for (const auto& [colour, width] : {std::pair{kWound, 2.0}, {QColor(0xFFF6B0), 1.0}}) {
                        painter.setPen(QPen(colour, width * radius, Qt::SolidLine, Qt::FlatCap));
                        painter.drawLine(line);
                    }
                });
}

void drawWarningSign(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.patch({-38, -38, 76, 76}, withAlpha(kWound, 0.4), 6);
    sketch.polygon({{0, -22}, {23, 18}, {-23, 18}}, kGold);
    sketch.line({{0, -8}, {0, 4}}, kOutline, 4.5);
    sketch.dot({0, 11.5}, 2.6, kOutline);
}

void drawSparks(QPainter& painter, int frame) {
    const Sketch sketch(painter);
    sketch.patch({-38, -38, 76, 76}, QColor(255, 230, 90, 200), 6);
    painter.rotate(90 * frame);
    for (const auto& [colour, width] : {std::pair{kRed, 9.0}, {QColor(Qt::white), 4.0}})
        sketch.line({{-32, -20}, {-8, -26}, {-14, 2}, {14, -6}, {8, 24}, {32, 18}}, colour, width);
}

void drawPress(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.box({-39, -39, 78, 78}, 0xB3132B, 6);
    sketch.box({-27, -27, 54, 54}, kSteel, 5);
    sketch.disc({}, 14, 0x6B6E73);
}

void drawTack(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.dot({}, 25, withAlpha(kWound, 0.35));
    sketch.oval({0, 7}, 17, 10, kRed);
    sketch.polygon({{-4, 6}, {0, -22}, {4, 6}}, Qt::white);
}

void paintCar(Canvas& canvas, const Hazard& hazard) {
    const QPointF middle = toPoint((hazard.from + hazard.to) / 2);
    const int angle = angleOf(hazard.velocity);
    if (!hazard.active())
        paintChevrons(canvas, {middle, toPoint(hazard.to + travel(hazard.velocity, hazard.activeSteps))},
                      0.4 + 0.6 * warnedShare(hazard));
    const int left = hazard.warningSteps + hazard.activeSteps - hazard.age;
    canvas.sprite(
        {"car", angle}, middle, 80,
        [&](QPainter& painter) { drawCar(painter, 0xF2C233, true, 360 * angle / kAngles); },
        std::min(warnedShare(hazard), left / 20.0));
}

} // namespace

void paintHazard(Canvas& canvas, const Hazard& hazard) {
    const QLineF line(toPoint(hazard.from), toPoint(hazard.to));
    const int flicker = canvas.reducedMotion() ? 0 : hazard.age / 40 % 2;
    switch (hazard.type) {
    case Hazard::Type::Track: paintChevrons(canvas, line, 0.4 + 0.6 * warnedShare(hazard)); break;
    case Hazard::Type::Slam: paintArea(canvas, hazard); break;
    case Hazard::Type::Beam: paintBeam(canvas, hazard); break;
    case Hazard::Type::Car: paintCar(canvas, hazard); break;
    case Hazard::Type::Tack:
        canvas.sprite("tack", line.p1(), 26, drawTack, hazard.active() ? 1 : 0.45);
        break;
    case Hazard::Type::Blast:
        paintArea(canvas, hazard);
        if (!hazard.active())
            canvas.sprite("burning printer",
                          line.p1() + QPointF(canvas.reducedMotion() ? 0 : 4 * wave(hazard.age / 4), 0), 42,
                          [](QPainter& painter) { drawPrinter(painter, true); });
        break;
    case Hazard::Type::Sparks:
    case Hazard::Type::Press:
        if (!hazard.active())
            paintAlong(canvas, line, kTileUnits, "warning sign", 40, drawWarningSign,
                       0.35 + 0.65 * warnedShare(hazard));
        else if (hazard.type == Hazard::Type::Press)
            paintAlong(canvas, line, kTileUnits, "press", 42, drawPress);
        else
            paintAlong(canvas, line, kTileUnits, {"sparks", flicker}, 40,
                       [&](QPainter& painter) { drawSparks(painter, flicker); });
        break;
    }
}

} // namespace petka::adventures
