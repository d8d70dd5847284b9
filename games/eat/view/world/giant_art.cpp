#include "games/eat/view/world/giant_art.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"

#include <QtMath>

namespace petka::eat {
namespace {

constexpr QColor kThroat(0x4A, 0x0A, 0x1C);
constexpr QColor kScar(0xFF, 0xC9, 0xC2);

/// Draws an eye that glares to the right, or a spiral if the giant is dazed. Later phases redden it.
void drawGiantsEye(QPainter& painter, QPointF at, double radius, const GiantLooks& looks) {
    const Placed placed(painter, at, radius / 20);
    const Sketch sketch(painter, kLine, 3);
    sketch.disc({}, 20, std::array{QColor(0xFFF3A6), QColor(0xFFD27A), QColor(0xFF9A7A)}[looks.phase]);
    if (looks.dazed) {
        QPolygonF spiral;
        for (int degrees = 0; degrees <= 760; degrees += 30)
            spiral << polar(degrees / 48.0, degrees + 90 * looks.frame);
        sketch.line(spiral, kLine, 3);
        return;
    }
    sketch.dot({5, 3}, 9, kLine);
    sketch.dot({8, 0}, 2.6, Qt::white);
    sketch.line({{-21, -24}, {23, -9}}, kLine, 9);
}

/// Draws a row of teeth from `from` to `to`, each of which points by `point`.
void drawTeeth(QPainter& painter, QPointF from, QPointF to, int count, QPointF point, double outline) {
    const QPointF step = (to - from) / count;
    for (int tooth = 0; tooth < count; ++tooth)
        Sketch(painter, kSpikeEdge, outline)
            .polygon({from + step * tooth, from + step * (tooth + 0.5) + point, from + step * (tooth + 1)},
                     Qt::white);
}

void drawScar(QPainter& painter, QPointF at, double size, double degrees) {
    const Placed placed(painter, at, size / 20, degrees);
    const Sketch sketch(painter);
    sketch.line({{-20, 0}, {20, 0}}, kScar, 4);
    for (const double x : {-11, 0, 11})
        sketch.line({{x, -6}, {x, 6}}, kScar, 3);
}

QPainterPath blobPath(double radius, double wobble, int frame) {
    QPolygonF rim;
    for (int degrees = 0; degrees < 360; degrees += 4) {
        const double angle = qDegreesToRadians(degrees);
        rim << polar(radius +
                         wobble * (std::sin(5 * angle + frame * M_PI / 2) + 0.7 * std::sin(3 * angle + 1) +
                                   0.35 * std::sin(8 * angle - frame * M_PI / 2)),
                     degrees);
    }
    QPainterPath path;
    path.addPolygon(rim);
    path.closeSubpath();
    return path;
}

// The amoeba sickens from green to purple, and its nucleus splits in each phase.
void drawAmoeba(QPainter& painter, const GiantLooks& looks) {
    const QColor colour = colourOfGiant(looks);
    if (!looks.dazed)
        Sketch(painter, kSpikeEdge, 2).shape(starPath({}, 122, 84, 22), Qt::white);
    const Sketch sketch(painter, kLine, 3);
    sketch.shape(blobPath(97, 9, looks.frame), colour.darker(140));
    sketch.fill(blobPath(86, 8, looks.frame), colour);
    sketch.fill(blobPath(62, 7, looks.frame + 1), colour.lighter(112));
    for (int grain = 0; grain < 16; ++grain)
        sketch.dot(polar(52 + 7 * (grain % 4), 137.5 * grain + 4 * swayOf(looks.frame)), 2 + grain % 3 * 2,
                   grain % 4 == 0 ? QColor(0xFFE98A) : colour.lighter(140));
    for (int nucleus = 0; nucleus <= looks.phase; ++nucleus) {
        const QPointF at = polar(52, 160 + 22 * (nucleus + 1) * (nucleus == 2 ? -1 : nucleus));
        Sketch(painter, QColor(0x4A1F6B), 2).disc(at, 19 - 3 * looks.phase, 0x7A3FA0);
        sketch.dot(at - QPointF(3, 4), 5, 0xC79BE8);
    }
    sketch.stroke(Path({-62, -46}).arc({-46, -70}, {-18, -76}), colour.lighter(170), 6);
    const double depth = looks.gaping ? 86 : 54;
    sketch.shape(Path({-14, 16}).line({70, 12}).curve({64, depth}, {-4, depth}, {-14, 16}), kThroat);
    drawTeeth(painter, {-10, 17}, {66, 13}, 5, {0, 14}, 1);
    drawGiantsEye(painter, {4, -22}, 21, looks);
    drawGiantsEye(painter, {50, -24}, 16, looks);
}

// The origin is in the middle of the pike's head. Its tail is bitten shorter in each phase.
void drawPike(QPainter& painter, const GiantLooks& looks) {
    const QColor colour = colourOf(Species::Pike, Realm::Pond);
    const QColor fin(0xD9702E);
    const double bend = looks.dazed ? 0 : 26 * swayOf(looks.frame);
    const Sketch sketch(painter, kLine, 7);
    const double notch = 22.0 * looks.phase;
    sketch.shape(Path({-480, bend - 24})
                     .arc({-560, 2 * bend - 60}, {-640, 2 * bend - 108})
                     .lines({{-612 + notch, 2 * bend - 52},
                             {-604, 2 * bend - 30},
                             {-584 + notch, 2 * bend},
                             {-604, 2 * bend + 30},
                             {-612 + 2 * notch, 2 * bend + 52},
                             {-640, 2 * bend + 108}})
                     .arc({-560, 2 * bend + 60}, {-480, bend + 24})
                     .closed(),
                 fin);
    for (const double side : {-1, 1})
        sketch.shape(Path({-330, 60 * side})
                         .arc({-380, 150 * side}, {-450, bend + 128 * side})
                         .line({-440, bend + 30 * side})
                         .closed(),
                     fin);
    if (!looks.dazed)
        drawTeeth(painter, {-300, -76}, {-20, -78}, 6, {-18, -58}, 6);
    const double jaw = looks.gaping ? 46 : 0;
    sketch.polygon({{-10, 0}, {128, -jaw}, {132, 16 + jaw}, {-10, 50}}, kThroat);
    drawTeeth(painter, {30, 34 + jaw / 4}, {132, 20 + jaw}, 4, {0, -30}, 3);
    sketch.shape(Path({-40, 30}).line({142, 16 + jaw}).curve({140, 56 + jaw}, {40, 90}, {-50, 84}).closed(),
                 0xE3E8B0);
    drawTeeth(painter, {30, 16 - jaw / 4}, {126, -2 - jaw}, 4, {0, 28}, 3);
    const QPainterPath body = Path({134, -4 - jaw})
                                  .curve({130, -40 - jaw}, {50, -84}, {-70, -90})
                                  .curve({-250, -100}, {-400, bend / 2 - 62}, {-505, bend - 24})
                                  .line({-505, bend + 24})
                                  .curve({-400, bend / 2 + 64}, {-230, 104}, {-40, 84})
                                  .arc({-20, 40}, {10, 22})
                                  .closed();
    sketch.shape(body, colour);
    sketch.fill(Path({-46, 79})
                    .curve({-230, 98}, {-390, bend / 2 + 60}, {-480, bend + 22})
                    .curve({-350, 34}, {-200, 48}, {-40, 44}),
                0xE3E8B0);
    for (int spot = 0; spot < 15; ++spot)
        drawOval(painter, {-110.0 - 23 * spot, (spot % 3 * 30 - 52) * (1 - spot / 26.0) + bend * spot / 30},
                 15, 7, 0xD9E08A);
    sketch.stroke(Path({-56, -62}).arc({-96, 0}, {-56, 62}), colour.darker(190), 7);
    sketch.shape(Path({-100, 44}).arc({-120, 140}, {-196, 126}).arc({-170, 70}, {-100, 44}), fin);
    for (int scar = 0; scar < 2 * looks.phase; ++scar)
        drawScar(painter, {-160.0 - 74 * scar, -14.0 + 16 * (scar % 2)}, 44, 60 - 110 * (scar % 2));
    drawGiantsEye(painter, {14, -40}, 32, looks);
}

// The disc is seen at a slant: its far half is drawn behind the hole, and its near half in front.
void drawBlackHole(QPainter& painter, const GiantLooks& looks) {
    const QColor fire = std::array{QColor(0xFF9A3C), QColor(0xFF5C7A), QColor(0x7FC8FF)}[looks.phase];
    const auto drawDisc = [&](double fromDegrees) {
        const Placed placed(painter, {}, 1, -14);
        for (int band = 0; band < 5; ++band) {
            const double radius = 196 - 17 * band;
            const QRectF oval(-radius, -0.34 * radius, 2 * radius, 0.68 * radius);
            QPainterPath arc;
            arc.arcMoveTo(oval, fromDegrees);
            arc.arcTo(oval, fromDegrees, 180);
            painter.strokePath(arc, QPen(blend(fire.darker(170), fire.lighter(165), band / 4.0), 13,
                                         Qt::SolidLine, Qt::FlatCap));
            for (int spark = 0; spark < 4; ++spark)
                fillCircle(painter,
                           arc.pointAtPercent(wrapped((spark + 0.25 * looks.frame + 0.37 * band) / 4, 0, 1)),
                           3, Qt::white);
        }
    };
    drawGlow(painter, {}, 150, withAlpha(fire, 0.9));
    drawDisc(0);
    Sketch(painter, kSpikeEdge, 2).shape(starPath({}, 120, 90, 22), Qt::white);
    Sketch(painter, fire.lighter(150), 7).disc({}, 94, 0x06030C);
    for (int crack = 0; crack < 2 * looks.phase; ++crack) {
        const Placed placed(painter, {}, 1, 200 + 47 * crack);
        Sketch(painter).line({{92, 0}, {76, 8}, {68, -5}, {54, 3}}, fire.lighter(150), 4);
    }
    for (const double side : {-1, 1}) {
        const Placed placed(painter, {34 * side, -34});
        painter.scale(-side, 1);
        drawGiantsEye(painter, {}, 22, looks);
    }
    drawTeeth(painter, {-48, 2}, {48, 2}, 6, {0, looks.gaping ? 30.0 : 17.0}, 1);
    drawDisc(180);
}

} // namespace

QColor colourOfGiant(const GiantLooks& looks) {
    return blend(colourOf(looks.species, Realm::Sea),
                 QColor(looks.species == Species::Amoeba ? 0xB86AD8 : 0x6FAE6A), 0.3 * looks.phase);
}

void drawWhalesTail(QPainter& painter, const GiantLooks& looks) {
    const Placed placed(painter, {-192, -12}, 1, 9 * swayOf(looks.frame));
    Sketch(painter, kLine, 3.5)
        .shape(Path({14, -24})
                   .arc({-30, -18}, {-48, -30})
                   .curve({-58, -80}, {-100, -84}, {-126, -92})
                   .curve({-122, -50}, {-104, -28}, {-88, -16})
                   .curve({-108, -2}, {-122, 22}, {-124, 62})
                   .curve({-96, 54}, {-56, 46}, {-46, 10})
                   .arc({-20, 22}, {14, 30})
                   .closed(),
               colourOfGiant(looks).darker(112));
}

// The poison turns the whale green, and brings it out in spots.
void drawWhalesBody(QPainter& painter, const GiantLooks& looks) {
    const QColor colour = colourOfGiant(looks);
    const QColor belly(0xDCEBFA);
    const Sketch sketch(painter, kLine, 3.5);
    const double jaw = looks.gaping ? 46 : 0;
    if (!looks.dazed) {
        drawTeeth(painter, {-170, -44}, {-40, -80}, 4, {-16, -34}, 2.5);
        drawTeeth(painter, {-40, -80}, {130, -84}, 5, {-10, -36}, 2.5);
    }
    sketch.polygon({{40, 10}, {178, 4 - jaw / 2}, {176, 30 + jaw}, {40, 60}}, kThroat);
    drawTeeth(painter, {74, 34 + jaw / 4}, {178, 30 + jaw}, 6, {0, -19}, 1.5);
    sketch.shape(
        Path({20, 30}).line({188, 28 + jaw}).curve({186, 78 + jaw}, {100, 92 + jaw / 3}, {0, 86}).closed(),
        belly);
    drawTeeth(painter, {74, 22 - jaw / 6}, {180, 12 - jaw / 2}, 6, {0, 18}, 1.5);
    sketch.shape(Path({190, 12 - jaw / 2})
                     .curve({204, -70}, {160, -94}, {70, -92})
                     .curve({-50, -92}, {-130, -56}, {-196, -36})
                     .line({-196, 18})
                     .curve({-130, 56}, {-70, 90}, {24, 88})
                     .arc({28, 40}, {56, 26})
                     .closed(),
                 colour);
    sketch.fill(
        Path({22, 85}).curve({-70, 87}, {-126, 55}, {-180, 24}).curve({-110, 40}, {-40, 46}, {34, 44}),
        belly);
    for (const double y : {56, 67, 77})
        sketch.stroke(Path({-170 + 1.3 * y, y - 8}).arc({-30, y + 3}, {20, y}), blend(colour, belly, 0.5),
                      2.5);
    sketch.stroke(Path({-60, -66}).arc({40, -86}, {130, -74}), colour.lighter(135), 7);
    sketch.shape(
        Path({-10, 30}).curve({-20, 90}, {-60, 126}, {-96, 128}).curve({-90, 80}, {-70, 44}, {-50, 26}),
        colour.darker(125));
    for (int barnacle = 0; barnacle < 5; ++barnacle)
        Sketch(painter, colour.darker(170), 2)
            .disc(QPointF(150, -44) + polar(6 + 4 * barnacle, 137 * barnacle), 5, 0xE8DFC8);
    for (int spot = 0; spot < 6 * looks.phase; ++spot)
        Sketch(painter, QColor(0x6B2FB0), 2)
            .disc({10.0 - 47 * spot % 160, -4.0 - 29 * spot % 46}, 5 + spot % 3 * 2, kPoison);
    drawGiantsEye(painter, {70, -20}, 18, looks);
}

QRectF boundsOfGiant(Species species) {
    switch (species) {
    case Species::Amoeba: return squareAround({}, 126);
    case Species::Pike: return {-650, -170, 805, 340};
    case Species::Whale: return kWhaleBodyBounds | kWhaleTailBounds;
    default: return {-205, -150, 410, 300};
    }
}

void drawGiant(QPainter& painter, const GiantLooks& looks) {
    switch (looks.species) {
    case Species::Amoeba: drawAmoeba(painter, looks); break;
    case Species::Pike: drawPike(painter, looks); break;
    case Species::Whale:
        drawWhalesTail(painter, looks);
        drawWhalesBody(painter, looks);
        break;
    default: drawBlackHole(painter, looks); break;
    }
}

void drawArmsTip(QPainter& painter, const QColor& colour, bool limp) {
    if (!limp)
        Sketch(painter, kSpikeEdge, 7).shape(starPath({}, 116, 80, 10), Qt::white);
    Sketch(painter, kLine, 7).disc({}, 84, colour);
    fillCircle(painter, {-24, -28}, 22, colour.lighter(135));
}

void drawCapturedStar(QPainter& painter) {
    drawGlow(painter, {}, 120, QColor(0xFFD93B));
    const Sketch sketch(painter, kLine, 7);
    sketch.disc({}, 78, 0xFFE566);
    for (const double x : {-26, 26})
        sketch.dot({x, -14}, 10, kLine);
    sketch.stroke(Path({-26, 20}).arc({0, 48}, {26, 20}), kLine, 8);
}

void drawBiteMark(QPainter& painter) {
    fillRing(painter, {}, 86, 106, kLine);
    fillRing(painter, {}, 90, 102, QColor(0xFFD93B));
    for (int arrow = 0; arrow < 4; ++arrow) {
        const Placed placed(painter, {}, 1, 45 + 90 * arrow);
        Sketch(painter, kLine, 5).polygon({{104, 0}, {144, -24}, {144, 24}}, 0xFFD93B);
    }
}

} // namespace petka::eat
