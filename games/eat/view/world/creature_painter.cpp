#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/world_painter.h"

namespace petka::eat {
namespace {

constexpr QColor kAlarm(0xFF, 0x4A, 0x4A);
/// The position of a lurker's lure, in multiples of the lurker's radius.
constexpr QPointF kLure(1.76, -0.26);

/// Returns the direction in which a creature looks: at its prey, else at the ball if near, else ahead.
QPointF gazeOf(const Creature& creature, const World& world) {
    Vec way = creature.desired;
    if (creature.prey >= 0)
        way = world.habitat().creatures()[creature.prey].centre - creature.centre;
    else if (creature.prey == Creature::kPlayer ||
             within(creature.centre, world.ball().centre, creature.size + 190 * world.view().zoom))
        way = world.ball().centre - creature.centre;
    return toPoint(withLength(way, 1));
}

bool gapes(const Creature& creature, const World& world, bool reducedMotion) {
    if (creature.chewTicks > 0)
        return !reducedMotion && creature.chewTicks / ticksInMs(100) % 2 == 0;
    if (creature.attacking())
        return creature.species != Species::Puffer;
    if (creature.prey == Creature::kNoPrey)
        return creature.mood == Mood::Fleeing;
    return within(creature.centre,
                  creature.prey >= 0 ? world.habitat().creatures()[creature.prey].centre
                                     : world.ball().centre,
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
        lens.paint({"lane", degrees}, at, 11 * lens.zoom(), squareAround({}, 104),
                   [degrees](QPainter& painter) {
                       painter.rotate(degrees);
                       Sketch(painter, kSpikeEdge, 14)
                           .polygon({{-50, -75}, {55, 0}, {-50, 75}, {-20, 0}}, Qt::white);
                   });
    }
}

void paintCometTail(const Lens& lens, const Creature& comet, const World& world) {
    const QPointF back = toPoint(-comet.velocity / kCometUnitsPerSecond) * comet.size.real();
    for (const Puff& puff : kCometTail)
        lens.paint(
            "puff", positionOf(comet, world) + back * puff.behind, comet.size.real() * puff.radius,
            squareAround({}, 101), [](QPainter& painter) { fillCircle(painter, {}, 100, kCometTailColour); },
            puff.opacity);
}

void paintBody(const Lens& lens, const CreatureLooks& looks, QPointF at, double radius, bool facesLeft,
               QPointF gaze, double opacity) {
    const double side = facesLeft ? -1 : 1;
    const int flags = (looks.threat ? 1 : 0) + (facesLeft ? 2 : 0);
    const auto facing = [side, looks](auto draw) {
        return [=](QPainter& painter) {
            painter.scale(side, 1);
            draw(painter, looks);
        };
    };
    const QTransform mirror = QTransform::fromScale(side, 1);
    lens.paint({"creature", looks.species,
                flags + (looks.gaping ? 4 : 0) + 8 * looks.frame + 32 * static_cast<int>(looks.realm)},
               at, radius, mirror.mapRect(boundsOf(looks.species)), facing(drawCreature), opacity);
    if (looks.species != Species::Crumb)
        lens.paint({"pupils", flags}, at + gaze * kPupilTravel * radius / 100, radius,
                   mirror.mapRect(QRectF(-2, -38, 80, 34)), facing(drawPupils), opacity);
}

/// Returns how far food that is about to be eaten is drawn toward the ball's mouth.
QPointF suctionOn(const Creature& food, const World& world) {
    QPointF pull;
    for (const Seat seat : world.seats()) {
        const Swimmer& ball = world.ball(seat);
        const Fixed reach = 2 * ball.size + food.size;
        if (food.traits().eaters == Eaters::Anyone && within(food.centre, ball.centre, reach) &&
            food.centre != ball.centre) {
            const double nearness =
                std::min(1.0, ((reach - distance(food.centre, ball.centre)) / ball.size).real());
            pull += toPoint(withLength(ball.centre - food.centre, ball.size / 2)) * nearness * nearness;
        }
    }
    return pull;
}

void paintCreature(const Lens& lens, const Creature& creature, int index, const World& world,
                   bool tinyHunters) {
    const bool threat = world.isThreat(creature);
    const QPointF at = positionOf(creature, world) + (threat ? QPointF() : suctionOn(creature, world));
    const double radius = creature.radius().real();
    const Realm realm = world.plan().realm;
    const bool facesLeft = creature.desired.x < 0;
    double opacity = creature.solid() ? 1 : std::max(0.15, 0.55 - 0.4 * creature.birthTicks / kBirthTicks);
    const auto paintCrumb = [&](QPointF where, double size) {
        if (tinyHunters)
            paintBody(lens, {Species::Hunter, static_cast<Realm>(static_cast<int>(realm) - 1)}, where,
                      1.2 * size, facesLeft, {}, opacity);
        else
            paintBody(lens, {Species::Crumb, realm}, where, size, false, {}, opacity);
    };
    if (creature.species == Species::Crumb) {
        paintCrumb(at, radius);
        return;
    }
    const bool hurries = creature.mood != Mood::Calm && creature.mood != Mood::Resting;
    const bool still = lens.canvas().reducedMotion();
    const int stroke = still || creature.dazed() ? 0 : world.steps() / (hurries ? 14 : 34);
    if (creature.species == Species::Lurker) {
        paintCrumb(at + QPointF(facesLeft ? -kLure.x() : kLure.x(), kLure.y()) * radius, 7);
        opacity *= creature.mood == Mood::Calm ? 0.36 : 1;
    }
    paintBody(
        lens,
        {creature.species, realm, threat, gapes(creature, world, still), (stroke + index) % kSwimFrames}, at,
        radius, facesLeft, gazeOf(creature, world), opacity);
    if (creature.dazed())
        paintStars(lens, at, radius, world.steps(), QColor(0xFFD93B));
    if (creature.stalkTicks > 0)
        lens.paint("stalker", at - QPointF(0, radius + 13 * lens.zoom()), 8 * lens.zoom(),
                   squareAround({}, 104), drawStalkerMark);
}

} // namespace

QPointF positionOf(const Creature& creature, const World& world) {
    return toPoint(creature.centre +
                   travel(creature.solid() ? creature.velocity : Vec{}, world.steps() % kStepsPerTick));
}

// A charge ends at a rock, but of the giants only the pike's does. The arrows of a breath point into the
// mouth.
void paintLanes(const Lens& lens, const Creature& creature, const World& world) {
    for (Lane lane : creature.lanes()) {
        if (!isGiant(creature.species) || creature.species == Species::Pike)
            lane.to = toward(world.plan().terrain.lastFitAlong(lane.from, lane.to, creature.size), lane.to,
                             Terrain::kSampleUnits);
        if (breathes(creature))
            std::swap(lane.from, lane.to);
        paintLane(lens, lane, lens.canvas().reducedMotion() ? 0 : world.steps());
    }
}

void paintStars(const Lens& lens, QPointF head, double radius, int steps, const QColor& colour) {
    for (int star = 0; star < 3; ++star) {
        const QPointF round =
            polar(0.8 * radius, 120 * star + (lens.canvas().reducedMotion() ? 0 : 1.5 * steps));
        lens.paint({"dazed", colour.rgb()}, head + QPointF(round.x(), 0.3 * round.y() - 1.1 * radius),
                   7 * lens.zoom(), squareAround({}, 110), [&](QPainter& painter) {
                       Sketch(painter, kLine, 14).shape(starPath({}, 100, 48, 5), colour);
                   });
    }
}

void paintMorsel(const Lens& lens, Species species, Realm realm, QPointF at, double radius) {
    paintBody(lens, {species, realm, false, species != Species::Crumb}, at, radius, false, {}, 1);
}

void paintCreatures(const Lens& lens, const World& world, bool threats, bool tinyHunters) {
    const std::vector<Creature>& creatures = world.habitat().creatures();
    const QRectF seen = lens.visible();
    for (int index = 0; index < std::ssize(creatures); ++index) {
        const Creature& creature = creatures[index];
        if (!creature.alive || isGiant(creature.species) || world.isThreat(creature) != threats)
            continue;
        if (threats)
            paintLanes(lens, creature, world);
        if (creature.species == Species::Comet)
            paintCometTail(lens, creature, world);
        if (seen.intersects(squareAround(toPoint(creature.centre), 2.2 * creature.radius().real())))
            paintCreature(lens, creature, index, world, tinyHunters);
    }
}

} // namespace petka::eat
