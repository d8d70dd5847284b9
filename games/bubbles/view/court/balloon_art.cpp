#include "games/bubbles/view/court/balloon_art.h"

#include "common/paint/sketch.h"
#include "common/paint/viewport.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/thing_art.h"

namespace petka::bubbles {
namespace {

QBrush shaded(const QColor& colour, double radius) {
    QRadialGradient shading({-0.35 * radius, -0.4 * radius}, 1.9 * radius);
    shading.setStops({{0, blend(colour, Qt::white, 0.5)}, {0.4, colour}, {1, colour.darker(135)}});
    return shading;
}

void drawSkin(QPainter& painter, const QPainterPath& shape, const QColor& colour, double radius) {
    painter.setPen(roundPen(colour.darker(210), 1.1));
    painter.setBrush(shaded(colour, radius));
    painter.drawPath(shape);
}

void drawShine(QPainter& painter, double radius) {
    painter.setPen(roundPen(QColor(255, 255, 255, 215), radius / 7));
    painter.drawArc(squareAround({}, 0.66 * radius), 108 * 16, 48 * 16);
}

void drawString(QPainter& painter, double top) {
    painter.strokePath(Path({0, top}).curve({4, top + 4}, {-4, top + 7}, {1, top + 12}),
                       roundPen(QColor(0xE01E2B), 1.1));
}

void drawRound(QPainter& painter, double radius, const QColor& colour) {
    const double r = radius;
    drawString(painter, 1.2 * r);
    Sketch(painter, {}, 0.8).polygon({{0, r}, {2.6, 1.3 * r}, {-2.6, 1.3 * r}}, colour);
    drawSkin(painter,
             Path({0, 1.14 * r})
                 .curve({-0.55 * r, r}, {-r, 0.5 * r}, {-r, -0.05 * r})
                 .curve({-r, -1.35 * r}, {r, -1.35 * r}, {r, -0.05 * r})
                 .curve({r, 0.5 * r}, {0.55 * r, r}, {0, 1.14 * r}),
             colour, r);
    drawShine(painter, r);
}

void drawSmile(const Sketch& sketch, double y) {
    for (const double x : {-4.0, 4.0})
        sketch.dot({x, y}, 1.5, kInk);
    sketch.stroke(Path({-3.5, y + 4}).arc({0, y + 7.5}, {3.5, y + 4}), kInk, 1.2);
}

void drawWater(QPainter& painter, double radius) {
    const double r = radius;
    Path drop({0, -r - 6});
    drop.arcTo(squareAround({}, r - 0.4), 90 + 28, 360 - 56);
    drop.closed();
    painter.strokePath(drop, roundPen(Qt::white, 6));
    painter.fillPath(drop, QColor(0x2F7BE8));
    Path wave({-r, -0.42 * r});
    for (int crest = 0; crest < 4; ++crest)
        wave.arc({r * (crest / 2.0 - 0.75), -0.12 * r}, {r * (crest / 2.0 - 0.5), -0.42 * r});
    painter.fillPath(wave.line({r, r}).line({-r, r}).closed() & drop, QColor(0x10348F));
    painter.strokePath(drop, roundPen(kOutline, 1.6));
    const Sketch sketch(painter);
    drawShine(painter, r * 1.2);
    sketch.glare({0, 0.12 * r}, 0.32 * r);
    if (radius > 12)
        sketch.stroke(Path({-0.24 * r, 0.7 * r}).arc({0, 0.52 * r}, {0.24 * r, 0.7 * r}), Qt::white, r / 13);
}

void drawCluster(QPainter& painter) {
    int hue = 0;
    for (const QPointF at : {QPointF(0, -11), {-11, -1}, {11, -1}, {0, 8}}) {
        Sketch(painter).line({at, {0, 30}}, 0xE01E2B, 0.9);
        const Placed placed(painter, at);
        drawRound(painter, 9.5, balloonColour(kTourHues[hue]).lighter(112));
        hue += 2;
    }
}

void drawBomb(QPainter& painter) {
    const Sketch sketch(painter, kInk, 1.1);
    sketch.stroke(Path({0, -13}).arc({0, -22}, {7, -20}), 0x8A6238, 2);
    sketch.shape(starPath({9, -20}, 6, 2.6, 6), 0xFFE24A);
    for (const double x : {-9.0, 9.0, 0.0}) {
        const double half = x == 0 ? 15 : 12.5;
        sketch.box({x - 5.2, -half, 10.4, 2 * half}, 0xFF4B3A, 4);
        sketch.line({{x - 2, 4 - half}, {x - 2, half - 4}}, 0xFFB3A0, 1.4);
    }
    sketch.box({-15, -3.5, 30, 7}, 0xFFE24A, 1.5);
}

void drawCarrier(QPainter& painter, bool loaded) {
    const Sketch sketch(painter, kInk, 1);
    if (loaded) {
        sketch.line({{0, 26}, {0, 34}}, kInk, 1.2);
        const Placed bag(painter, toPoint(kSandbagOffset));
        drawMissile(painter, Missile::Kind::Sandbag);
    }
    sketch.line({{-7, 14}, {-5, 23}}, kInk, 1);
    sketch.line({{7, 14}, {5, 23}}, kInk, 1);
    sketch.box({-6, 22, 12, 7}, 0xB9803F, 2);
    const auto envelope = [](double half) {
        return Path({-0.4 * half, 17})
            .curve({-1.9 * half, -6}, {-0.9 * half, -19}, {0, -19})
            .curve({0.9 * half, -19}, {1.9 * half, -6}, {0.4 * half, 17})
            .closed();
    };
    drawSkin(painter, envelope(16), 0xE8453C, 17);
    sketch.shape(envelope(10), 0xFFF3D6);
    sketch.shape(envelope(3.6), 0xE8453C);
}

void drawDodger(QPainter& painter, bool resting) {
    const Sketch sketch(painter, kInk, 1.1);
    for (const double side : {-1, 1}) {
        const Placed wing(painter, {side * 11, 0}, 1, resting ? side * 75 : 0);
        painter.scale(side, 1);
        sketch.shape(Path({0, 2})
                         .arc({3, -13}, {17, -14})
                         .arc({17, -8}, {12, -6})
                         .arc({14, -2}, {9, 0})
                         .arc({8, 4}, {0, 2}),
                     Qt::white);
    }
    drawRound(painter, 13.5, QColor(resting ? 0xC9B3E8 : 0xA56BF0));
    for (const double x : {-5.0, 5.0}) {
        if (resting) {
            sketch.stroke(Path({x - 3, -1}).arc({x, 2.5}, {x + 3, -1}), kInk, 1.4);
        } else {
            sketch.oval({x, -1}, 3.6, 4.2, Qt::white);
            sketch.dot({x + 0.6, 0.8}, 1.7, kInk);
        }
    }
    if (resting)
        sketch.oval({0, 7.5}, 2.2, 2.8, 0xFF8D96);
}

void drawBurr(QPainter& painter) {
    const Sketch sketch(painter, 0x2F5A16, 1);
    sketch.shape(starPath({}, 19, 10, 8), 0xF3F7C8);
    QPainterPath ball;
    ball.addEllipse(QPointF(), 11.5, 11.5);
    drawSkin(painter, ball, 0x9AD83A, 12);
    drawSmile(sketch, -2);
}

void drawSaucer(QPainter& painter, const QColor& colour) {
    {
        const Placed raised(painter, {0, -2});
        drawRound(painter, 12.5, colour);
    }
    const Sketch sketch(painter, kInk, 1.2);
    sketch.shape(Path({-19, 2}).curve({-16, 22}, {16, 22}, {19, 2}).closed(), 0xB4BECF);
    sketch.box({-21, 0, 42, 4.5}, 0xEEF2F8, 2);
    for (const double x : {-8.0, 0.0, 8.0})
        sketch.dot({x, 10}, 1.3, kInk);
}

void drawIce(QPainter& painter) {
    drawString(painter, 16);
    drawSkin(painter, starPath({}, 16.5, 16.5, 3), 0xA9ECFF, 16);
    drawSnowflake(painter, 10.5, 0x1B78B8);
}

void drawLantern(QPainter& painter) {
    const Sketch sketch(painter, 0x8A3B00, 1.1);
    drawSkin(painter,
             Path({-9, 15}).line({-15, -9}).curve({-15, -20}, {15, -20}, {15, -9}).line({9, 15}).closed(),
             0xFFC94A, 18);
    sketch.stroke(Path({-3, 15}).arc({-8, -10}, {0, -17}).arc({8, -10}, {3, 15}), 0xE08A1E, 0.9);
    sketch.oval({0, 15}, 9, 2.6, 0xC2561A);
    sketch.shape(Path({0, 14}).curve({-7, 11}, {-2, 6}, {0, 2}).curve({2, 6}, {7, 11}, {0, 14}), Qt::white);
}

void drawGhost(QPainter& painter) {
    Path sheet({-14, 16});
    sheet.line({-14, -2}).curve({-14, -20}, {14, -20}, {14, -2}).line({14, 16});
    for (int scallop = 0; scallop < 3; ++scallop)
        sheet.arc({9.33 - 9.33 * scallop, 8}, {4.67 - 9.33 * scallop, 16});
    drawSkin(painter, sheet, 0xEEF3FF, 17);
    const Sketch sketch(painter, kInk, 0.5);
    for (const double x : {-5.0, 5.0})
        sketch.oval({x, -4}, 2.2, 3.2, kInk);
    sketch.oval({0, 4}, 2, 2.4, kInk);
}

/// Marks a balloon of a contest with a star for Player 1, and with a diamond for Player 2.
void drawOwnersMark(QPainter& painter, Seat owner, bool belowHelmet) {
    const Placed placed(painter, {0, belowHelmet ? 9.5 : 0.5}, belowHelmet ? 0.55 : 1);
    if (owner == Seat::First)
        painter.fillPath(starPath({}, 9, 3.8, 5), Qt::white);
    else
        painter.fillPath(starPath({}, 8.5, 6.5, 2), kInk);
}

double drawnRadiusOf(const TourBalloon& balloon) {
    return balloon.kind == Kind::Friend ? 15 : balloon.radius().real();
}

void drawIceCube(QPainter& painter, double radius) {
    const double half = radius + 4;
    Sketch(painter, 0x3C9BD6, 1.4).box(squareAround({}, half), QColor(222, 246, 255, 165), 5);
    Sketch(painter).line({{4 - half, 0}, {0, 4 - half}}, Qt::white, 2);
}

} // namespace

void drawTourBalloon(QPainter& painter, const TourBalloon& balloon) {
    const double radius = drawnRadiusOf(balloon);
    // Yellow that is dark enough for a white sky would be mustard. An outline sets it off here.
    const QColor colour =
        balloon.hue == kSeatHues[Seat::Second] ? QColor(0xFFD02E) : balloonColour(balloon.hue).lighter(112);
    painter.save();
    if (balloon.lit())
        Sketch(painter, 0xFF7A1F, 1.6).shape(starPath({}, radius + 6, radius + 1, 11), 0xFFF3A0);
    switch (balloon.kind) {
    case Kind::Plain:
    case Kind::Small: drawRound(painter, radius, colour); break;
    case Kind::Water: drawWater(painter, radius); break;
    case Kind::Armoured:
        drawRound(painter, radius, colour);
        drawHelmet(painter, radius + 1);
        break;
    case Kind::Cluster: drawCluster(painter); break;
    case Kind::Bomb: drawBomb(painter); break;
    case Kind::Carrier: drawCarrier(painter, !balloon.resting()); break;
    case Kind::Friend:
        drawString(painter, 16);
        drawHeart(painter, radius + 2, 0xFF8FBA);
        drawSmile(Sketch(painter), -2);
        break;
    case Kind::Dodger: drawDodger(painter, balloon.resting()); break;
    case Kind::Burr: drawBurr(painter); break;
    case Kind::Saucer: drawSaucer(painter, colour); break;
    case Kind::Ice: drawIce(painter); break;
    case Kind::Lantern: drawLantern(painter); break;
    case Kind::Ghost: drawGhost(painter); break;
    }
    if (balloon.owner)
        drawOwnersMark(painter, *balloon.owner, balloon.kind == Kind::Armoured);
    if (balloon.frozen())
        drawIceCube(painter, radius);
    if (balloon.thawing())
        for (const double side : {-radius, radius})
            Sketch(painter).line({{0.8 * side, -side},
                                  {0.1 * side, -0.5 * side},
                                  {0.5 * side, -0.1 * side},
                                  {-0.3 * side, 0.2 * side}},
                                 Qt::white, 2.4);
    painter.restore();
}

QRectF boundsOf(const TourBalloon& balloon) {
    const double half = drawnRadiusOf(balloon) + 7;
    switch (balloon.kind) {
    case Kind::Water: return squareAround({}, half + 3);
    case Kind::Carrier: return {-half, -half, 2 * half, half + 58};
    case Kind::Dodger: return {-30, -half, 60, half + 31};
    default: return {-half - 1, -half - 7, 2 * half + 2, 2 * half + 18};
    }
}

void drawHeart(QPainter& painter, double radius, const QColor& colour) {
    const double r = radius;
    drawSkin(painter,
             Path({0, r})
                 .curve({-1.75 * r, -0.15 * r}, {-0.65 * r, -1.35 * r}, {0, -0.5 * r})
                 .curve({0.65 * r, -1.35 * r}, {1.75 * r, -0.15 * r}, {0, r}),
             colour, r);
}

void drawSnowflake(QPainter& painter, double radius, const QColor& colour) {
    const Sketch sketch(painter);
    for (int arm = 0; arm < 6; ++arm) {
        const Placed turned(painter, {}, radius / 10, 60 * arm);
        sketch.line({{0, 0}, {0, -10}}, colour, 1.5);
        sketch.line({{-2.6, -8.4}, {0, -5.6}, {2.6, -8.4}}, colour, 1.2);
    }
}

} // namespace petka::bubbles
