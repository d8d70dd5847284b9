// A creature is drawn as a tail in its realm's style, a body in its species' style, and a face.
#include "games/eat/view/world/creature_art.h"

#include "common/paint/sketch.h"
#include "games/eat/view/world/giant_art.h"

#include <cmath>

namespace petka::eat {
namespace {

constexpr std::array<QPointF, 2> kEyes{{{14, -22}, {62, -22}}};
/// A threat's body is scaled by this, to leave space for its spikes.
constexpr double kThreatBody = 0.84;
/// Indexed by Species. Crumbs and grazers have 0 here, since their colours depend on the realm.
constexpr std::array<QRgb, kTraits.size()> kSpeciesColours{
    0,        0,        0xB9ECFF, 0xF2503F, 0xFFCF24, 0xF49AE0, 0xD99A5B, 0xA55CF0, 0xFFFFFF, 0x66708C,
    0xFF9A2E, 0xEBD58A, 0xF5C518, 0xFF6F9C, 0x39457A, 0x2FB4DC, 0x45C9A5, 0x8DA83E, 0x4E86D8, 0xB070FF};
/// The colours of grazers and of crumbs, indexed by Realm so that they stand out from each backdrop.
constexpr std::array<QRgb, 4> kGrazerColours{0x96F578, 0xD8DE62, 0x4FE0B8, 0x8FE86A};
constexpr std::array<QRgb, 4> kCrumbColours{0xC6F76F, 0xFFC98A, 0xFFB9CE, 0xFFB86B};

void drawArms(const Sketch& sketch, const QColor& colour, int frame, double degrees) {
    const Placed placed(sketch.painter(), {}, 1, degrees);
    for (const double y : {-48, -16, 16, 48}) {
        const double bend = 20 * swayOf((frame + (y > 0 ? 1 : 0)) % kSwimFrames);
        const QPainterPath arm =
            Path({-50, y}).curve({-100, y + bend}, {-120, y - bend}, {-158, 1.15 * y + bend / 2});
        sketch.stroke(arm, kLine, 27);
        sketch.stroke(arm, colour, 17);
    }
}

void drawRound(const Sketch& sketch, const QColor& colour) {
    sketch.disc({}, 97, colour.darker(135));
    sketch.dot({3, -8}, 85, colour);
    const Placed gleam(sketch.painter(), {-38, -62}, 1, -30);
    drawOval(sketch.painter(), {}, 20, 8, blend(colour, Qt::white, 0.6));
}

void drawSpots(const Sketch& sketch, const QColor& colour, double radius) {
    for (const QPointF at : {QPointF(-52, -18), {-28, 28}, {-62, 30}, {-22, 62}, {-24, -44}})
        sketch.dot(at, radius, colour);
}

void drawStripes(const Sketch& sketch, const QColor& colour, double width) {
    for (const auto& [x, half] : {std::pair{-52.0, 62.0}, {-18.0, 80.0}})
        sketch.stroke(Path({x, -half}).arc({x - 24, 0}, {x, half}), colour, width);
}

/// Draws the parts behind a creature's body: its tail, arms, wings or lure.
void drawBehind(const Sketch& sketch, const CreatureLooks& looks, const QColor& colour) {
    const double sway = swayOf(looks.frame);
    switch (looks.species) {
    case Species::Stinger: drawArms(sketch, kPoison, looks.frame, -90); return;
    case Species::Comet: return;
    case Species::Squid: drawArms(sketch, colour, looks.frame, 0); return;
    case Species::Snail: sketch.oval({10, 78}, 112 + 6 * sway, 24, 0xF3DDB0); return;
    case Species::Golden:
        fillRing(sketch.painter(), {}, 116 + 4 * sway, 126 + 4 * sway, QColor(255, 244, 170, 200));
        break;
    case Species::Nipper:
        for (const double degrees : {-28.0, -62.0}) {
            const Placed placed(sketch.painter(), {-15, -55}, 1, degrees + 16 * sway);
            sketch.oval({0, -48}, 24, 50, QColor(225, 240, 255));
        }
        break;
    case Species::Lurker:
        sketch.stroke(Path({10, -80}).curve({50, -170}, {170, -150}, {176, -30}), colour.lighter(170), 7);
        break;
    default: break;
    }
    drawTail(sketch.painter(), looks.realm, colour, looks.frame);
}

void drawMarkings(const Sketch& sketch, Species species, const QColor& colour) {
    switch (species) {
    case Species::Grazer: drawSpots(sketch, colour.darker(140), 12); break;
    case Species::Shoaler: drawStripes(sketch, 0x1F6FD0, 17); break;
    case Species::Hunter: sketch.patch({-70, -52, 162, 58}, kLine, 28); break;
    case Species::Splitter:
        sketch.stroke(Path({-18, -92}).arc({-40, 0}, {-18, 92}), kLine, 7);
        sketch.disc({-62, 0}, 16, colour.darker(170));
        break;
    case Species::Snail: {
        QPolygonF spiral;
        for (int degrees = 0; degrees <= 720; degrees += 20)
            spiral << QPointF(-30, 6) + polar(degrees / 12.5, degrees + 100);
        sketch.line(spiral, colour.darker(240), 10);
        break;
    }
    case Species::Stinger:
        sketch.cross({-44, -6}, 24, kLine, 22);
        sketch.cross({-44, -6}, 24, kPoison, 13);
        break;
    case Species::Young:
        for (const double side : {-30, 30})
            sketch.oval({-20 + side, -98}, 30, 22, 0xFF7FA8);
        break;
    case Species::Rival:
        sketch.polygon({{-52, -74}, {-64, -136}, {-28, -112}, {0, -146}, {28, -112}, {64, -136}, {52, -74}},
                       0xFFCF24);
        break;
    case Species::Charger:
        sketch.shape(Path({78, -12}).line({160, -2}).arc({172, 6}, {160, 14}).line({78, 24}).closed(),
                     0xFFF1D6);
        drawStripes(sketch, colour.darker(170), 9);
        break;
    case Species::Puffer:
        drawSpots(sketch, 0x8A5F2A, 7);
        sketch.oval({-2, 38}, 22, 18, 0xFFA98C);
        break;
    case Species::Nipper: drawStripes(sketch, kLine, 20); break;
    case Species::Squid: drawSpots(sketch, colour.lighter(130), 9); break;
    case Species::Comet: drawSpots(sketch, colour.darker(160), 15); break;
    default: break;
    }
}

void drawMouth(const Sketch& sketch, const CreatureLooks& looks) {
    if (!looks.gaping && !looks.threat) {
        sketch.stroke(Path({24, 32}).arc({48, 56}, {72, 30}), kLine, 9);
        return;
    }
    const double depth = looks.gaping ? 100 : 66;
    sketch.shape(Path({0, 22}).line({90, 18}).curve({84, depth}, {10, depth}, {0, 22}), 0x4A0A1C);
    if (!looks.threat) {
        sketch.dot({44, 62}, 15, 0xFF7F96);
        return;
    }
    for (const double x : {16, 36, 56, 75})
        sketch.fill(polygonPath({{x - 10, 23}, {x + 10, 22}, {x, 46}}), Qt::white);
}

void drawFace(const Sketch& sketch, const CreatureLooks& looks) {
    drawMouth(sketch, looks);
    for (const QPointF eye : kEyes)
        Sketch(sketch.painter(), kLine, 5).disc(eye, 23, looks.threat ? QColor(0xFFF3A6) : QColor(Qt::white));
    if (!looks.threat)
        return;
    const QColor brow = looks.species == Species::Hunter ? QColor(Qt::white) : kLine;
    sketch.line({{-10, -58}, {32, -40}}, brow, 12);
    sketch.line({{44, -40}, {80, -54}}, brow, 12);
}

} // namespace

QColor colourOf(Species species, Realm realm) {
    if (species == Species::Crumb || species == Species::Grazer)
        return (species == Species::Crumb ? kCrumbColours : kGrazerColours)[static_cast<std::size_t>(realm)];
    return kSpeciesColours[static_cast<std::size_t>(species)];
}

void drawTail(QPainter& painter, Realm realm, const QColor& colour, int frame) {
    const Sketch sketch(painter, kLine, 7);
    const double sway = swayOf(frame);
    const Placed placed(painter, {-70, 0}, 1, realm == Realm::Drop || realm == Realm::Space ? 0 : 16 * sway);
    switch (realm) {
    case Realm::Drop: {
        QPolygonF whip;
        for (int x = 0; x <= 110; x += 10)
            whip << QPointF(-x, 0.24 * x * std::sin(x / 17.0 - frame * M_PI / 2));
        sketch.line(whip, kLine, 21);
        sketch.line(whip, colour, 11);
        break;
    }
    case Realm::Pond:
        sketch.shape(Path({0, -24})
                         .curve({-50, -70}, {-105, -50}, {-108, 0})
                         .curve({-105, 50}, {-50, 70}, {0, 24})
                         .closed(),
                     colour.darker(120));
        for (const double y : {-24, 0, 24})
            sketch.line({{-40, y / 2}, {-88, y}}, colour.darker(170), 5);
        break;
    case Realm::Sea:
        sketch.shape(Path({0, -20})
                         .curve({-60, -80}, {-125, -80}, {-98, -40})
                         .arc({-72, 0}, {-98, 40})
                         .curve({-125, 80}, {-60, 80}, {0, 20})
                         .closed(),
                     colour.darker(120));
        break;
    case Realm::Space:
        for (const auto& [share, flame] : {std::pair{1.0, QColor(0x5FC8FF)}, {0.6, QColor(Qt::white)}})
            sketch.fill(Path({0, -42 * share})
                            .curve({(-150 + 14 * sway) * share - 10, -22 * share},
                                   {(-150 + 14 * sway) * share - 10, 22 * share}, {0, 42 * share}),
                        flame);
        sketch.box({-38, -30, 40, 60}, 0xAEB6C9, 12);
        break;
    }
}

QRectF boundsOf(Species species) {
    switch (species) {
    case Species::Crumb: return squareAround({}, 108);
    case Species::Stinger: return {-120, -120, 240, 300};
    case Species::Nipper:
    case Species::Rival:
    case Species::Lurker:
    case Species::Charger: return {-200, -160, 390, 280};
    default: return {-200, -132, 340, 264};
    }
}

void drawCreature(QPainter& painter, const CreatureLooks& looks) {
    const QColor colour = colourOf(looks.species, looks.realm);
    const Sketch sketch(painter, kLine, 7);
    if (looks.species == Species::Crumb) {
        Sketch(painter, colour.darker(190), 14).disc({}, 96, colour);
        sketch.dot({-26, -30}, 28, Qt::white);
        return;
    }
    drawBehind(sketch, looks, colour);
    if (looks.threat)
        Sketch(painter, kSpikeEdge, 7).shape(starPath({}, 112, 78, kThreatSpikes), Qt::white);
    const Placed placed(painter, {}, looks.threat ? kThreatBody : 1);
    drawRound(sketch, colour);
    drawMarkings(sketch, looks.species, colour);
    drawFace(sketch, looks);
}

void drawPupils(QPainter& painter, const CreatureLooks& looks) {
    const Placed placed(painter, {}, looks.threat ? kThreatBody : 1);
    for (const QPointF eye : kEyes)
        fillCircle(painter, eye, looks.threat ? 10 : 13, kLine);
}

void putCreature(QPainter& painter, QPointF at, double radius, const CreatureLooks& looks, bool facesLeft) {
    const Placed placed(painter, at, radius / 100);
    painter.scale(facesLeft ? -1 : 1, 1);
    if (isGiant(looks.species)) {
        const QRectF bounds = boundsOfGiant(looks.species);
        const Placed fitted(painter, {}, std::min(400 / bounds.width(), 270 / bounds.height()));
        painter.translate(-bounds.center());
        drawGiant(
            painter,
            {.species = looks.species, .gaping = looks.gaping, .dazed = !looks.threat, .frame = looks.frame});
        return;
    }
    if (looks.species == Species::Comet)
        for (const Puff& puff : kCometTail)
            fillCircle(painter, {-50 * puff.behind, 0}, 100 * puff.radius,
                       withAlpha(kCometTailColour, puff.opacity));
    drawCreature(painter, looks);
    painter.translate(kPupilTravel, 0);
    if (looks.species != Species::Crumb)
        drawPupils(painter, looks);
}

void drawStalkerMark(QPainter& painter) {
    const Sketch sketch(painter, Qt::white, 14);
    sketch.disc({}, 92, 0xE02878);
    sketch.line({{0, -48}, {0, 8}}, Qt::white, 30);
    sketch.dot({0, 52}, 17, Qt::white);
}

} // namespace petka::eat
