#include "common/paint/sketch.h"
#include "games/eat/view/campaign/creature_art.h"
#include "games/eat/view/campaign/world_painter.h"

namespace petka::eat {
namespace {

constexpr QColor kAlarm(0xFF, 0x4A, 0x4A);
/// The position of a lurker's lure, in multiples of the lurker's radius.
constexpr QPointF kLure(1.76, -0.26);

/// Creatures move only once a tick, so this extrapolates a creature's position to the current step.
QPointF positionOf(const Creature& creature, const StageRound& round) {
    return toPoint(creature.centre + travel(creature.solid() ? creature.velocity : Vec{},
                                            round.status().steps % kStepsPerTick));
}

/// Returns the direction in which a creature looks: at its prey, else at the ball if near, else ahead.
QPointF gazeOf(const Creature& creature, const StageRound& round) {
    Vec way = creature.desired;
    if (creature.prey >= 0)
        way = round.habitat().creatures()[creature.prey].centre - creature.centre;
    else if (creature.prey == Creature::kPlayer ||
             within(creature.centre, round.ball().centre, creature.size + 190 * round.view().zoom))
        way = round.ball().centre - creature.centre;
    return toPoint(withLength(way, 1));
}

bool gapes(const Creature& creature, const StageRound& round, bool reducedMotion) {
    if (creature.chewTicks > 0)
        return !reducedMotion && creature.chewTicks / ticksInMs(100) % 2 == 0;
    if (creature.attacking())
        return creature.species != Species::Puffer;
    if (creature.prey == Creature::kNoPrey)
        return creature.mood == Mood::Fleeing;
    return within(creature.centre,
                  creature.prey >= 0 ? round.habitat().creatures()[creature.prey].centre
                                     : round.ball().centre,
                  2 * creature.size + 50);
}

void paintLane(const Lens& lens, const Lane& lane, int steps) {
    const QLineF line(toPoint(lane.from), toPoint(lane.to));
    const int degrees = -5 * qRound(line.angle() / 5);
    const double apart = 30 * lens.zoom();
    const QPointF side = polar(lane.halfWidth.real(), 90 - line.angle());
    const int marks = static_cast<int>((line.length() + lane.halfWidth.real()) / apart);
    for (int mark = 1; mark <= marks; ++mark) {
        const QPointF at = line.p1() + polar(apart * (mark - 1 + steps % 48 / 48.0), -line.angle());
        lens.dot(at + side, 2.6, kAlarm);
        lens.dot(at - side, 2.6, kAlarm);
        lens.paint(
            {"lane", degrees}, at, 11 * lens.zoom(), squareAround({}, 104), [degrees](QPainter& painter) {
                painter.rotate(degrees);
                Sketch(painter, 0x8E0018, 14).polygon({{-50, -75}, {55, 0}, {-50, 75}, {-20, 0}}, Qt::white);
            });
    }
}

void paintAttack(const Lens& lens, const Creature& creature, const StageRound& round) {
    const int steps = lens.canvas().reducedMotion() ? 0 : round.status().steps;
    const QPointF at = positionOf(creature, round);
    const double reach = pullReachOf(creature).real();
    if (std::optional<Lane> lane = creature.lane()) {
        // A charge ends at a rock, but the amoeba's arm reaches over it.
        if (creature.species != Species::Amoeba)
            lane->to = toward(round.plan().terrain.lastFitAlong(lane->from, lane->to, creature.size),
                              lane->to, Terrain::kSampleUnits);
        paintLane(lens, *lane, steps);
    }
    if (creature.species == Species::Whale && creature.attacking())
        for (int degrees = 0; degrees < 360; degrees += 4)
            lens.dot(at + polar(reach, degrees), 2.6, kAlarm);
    if (pullOf(creature, creature.centre + Vec{1, 0}, kLeastSize) != Vec{})
        paintSwirl(lens, at, creature.size.real(), reach,
                   secondsIn(steps) * (creature.species == Species::Whale ? 3 : 1), Qt::white);
    if (const std::optional<Lane> arm = creature.arm()) {
        const QColor colour = colourOf(creature.species, round.plan().realm);
        for (int link = 1; link <= 12; ++link)
            lens.paint({"arm", link / 12}, toPoint(arm->from + (arm->to - arm->from) * link / 12),
                       arm->halfWidth.real(), squareAround({}, 120), [&](QPainter& painter) {
                           if (link == 12)
                               Sketch(painter, 0x8E0018, 9).shape(starPath({}, 114, 80, 10), Qt::white);
                           fillCircle(painter, {}, link == 12 ? 82 : 100, colour.darker(135));
                           fillCircle(painter, {}, 62, colour);
                       });
    }
}

void paintCometTail(const Lens& lens, const Creature& comet, const StageRound& round) {
    const QPointF back = toPoint(-comet.velocity / kCometUnitsPerSecond) * comet.size.real();
    for (const Puff& puff : kCometTail)
        lens.paint(
            "puff", positionOf(comet, round) + back * puff.behind, comet.size.real() * puff.radius,
            squareAround({}, 101), [](QPainter& painter) { fillCircle(painter, {}, 100, kCometTailColour); },
            puff.opacity);
}

} // namespace

void paintCreature(const Lens& lens, const Creature& creature, int index, const StageRound& round) {
    const QPointF at = positionOf(creature, round);
    const double radius = creature.radius().real();
    const Realm realm = round.plan().realm;
    double opacity = creature.solid() ? 1 : std::max(0.15, 0.55 - 0.4 * creature.birthTicks / kBirthTicks);
    const auto paintCrumb = [&](QPointF where, double size) {
        lens.paint(
            "crumb", where, size, boundsOf(Species::Crumb),
            [realm](QPainter& painter) { drawCreature(painter, {Species::Crumb, realm}); }, opacity);
    };
    if (creature.species == Species::Crumb) {
        paintCrumb(at, radius);
        return;
    }
    const double side = creature.desired.x < 0 ? -1 : 1;
    const bool hurries = creature.mood != Mood::Calm && creature.mood != Mood::Resting;
    const bool reducedMotion = lens.canvas().reducedMotion();
    const int stroke = reducedMotion ? 0 : round.status().steps / (hurries ? 14 : 34);
    const CreatureLooks looks{creature.species, realm, round.isThreat(creature),
                              gapes(creature, round, reducedMotion), (stroke + index) % kSwimFrames};
    if (creature.species == Species::Lurker) {
        paintCrumb(at + QPointF(side * kLure.x(), kLure.y()) * radius, 7);
        opacity *= creature.mood == Mood::Calm ? 0.36 : 1;
    }
    const int flags = (looks.threat ? 1 : 0) + (side < 0 ? 2 : 0);
    const auto facing = [side](auto draw, const CreatureLooks& how) {
        return [=](QPainter& painter) {
            painter.scale(side, 1);
            draw(painter, how);
        };
    };
    const QTransform mirror = QTransform::fromScale(side, 1);
    lens.paint({"creature", looks.species, flags + (looks.gaping ? 4 : 0) + 8 * looks.frame}, at, radius,
               mirror.mapRect(boundsOf(looks.species)), facing(drawCreature, looks), opacity);
    lens.paint({"pupils", flags}, at + gazeOf(creature, round) * kPupilTravel * radius / 100, radius,
               mirror.mapRect(QRectF(-2, -38, 80, 34)), facing(drawPupils, looks), opacity);
    if (creature.stalkTicks > 0)
        lens.paint("stalker", at - QPointF(0, radius + 13 * lens.zoom()), 8 * lens.zoom(),
                   squareAround({}, 104), drawStalkerMark);
}

void paintCreatures(const Lens& lens, const StageRound& round, bool threats, std::optional<int> staged) {
    const std::vector<Creature>& creatures = round.habitat().creatures();
    const QRectF seen = lens.visible();
    for (int index = 0; index < std::ssize(creatures); ++index) {
        const Creature& creature = creatures[index];
        if (!creature.alive || round.isThreat(creature) != threats)
            continue;
        if (threats && (creature.aim != Vec{} || isGiant(creature.species)))
            paintAttack(lens, creature, round);
        if (creature.species == Species::Comet)
            paintCometTail(lens, creature, round);
        if (index != staged &&
            seen.intersects(squareAround(toPoint(creature.centre), 2.2 * creature.radius().real())))
            paintCreature(lens, creature, index, round);
    }
}

} // namespace petka::eat
