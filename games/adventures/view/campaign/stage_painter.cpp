#include "games/adventures/view/campaign/stage_painter.h"

#include "common/paint/effects/camera.h"
#include "common/paint/effects/life.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"

#include <QtMath>

namespace petka::adventures {
namespace {

constexpr double kTorchUnits = 330;
constexpr double kLampUnits = 480;
constexpr double kGlimmerUnits = 135;
/// The guide arrow appears after this long without progress.
constexpr int kLostSteps = stepsInSeconds(4);
constexpr int kStepsPerBeltFrame = 9;
/// The lead is short, so that nothing that is about to strike from behind leaves the picture.
constexpr double kLeadUnits = 40;

/// Leaves blow about outdoors, and dust floats indoors. Both are too small and pale to be taken for shots.
Drift driftIn(Location location) {
    if (location == Location::CarPark || location == Location::Roof)
        return {Drift::Kind::Petal, 0xA8C868, 5, {-46, 24}, 8};
    return {Drift::Kind::Light, 0xFFF6DC, 2.5, {7, -9}, 10};
}

} // namespace

void StagePainter::show(const Event& event) {
    if (event.kind == Event::Kind::Broke && event.amount > 0)
        ground_ = Ground(round_);
}

// In a locked room the view holds still, so that all of the room stays in sight.
void StagePainter::advance(double seconds, bool mayLead) {
    if (round_.status().over())
        return;
    const Fight& fight = round_.fight();
    const bool leads = mayLead && fight.players.size() == 1 && round_.lockedRoom() == Plan::kNoRoom &&
                       round_.plan().task != Task::Stay;
    const QPointF wanted = leads ? toPoint(withLength(fight.leader().facing, 1)) * kLeadUnits : QPointF();
    lead_ += (wanted - lead_) * gapClosedIn(seconds);
}

Darkness StagePainter::darkness() const {
    Darkness night(round_.plan().terrain);
    if (!round_.plan().isDark() || round_.isAtRest())
        return night;
    for (std::size_t station = 0; station < round_.plan().stations.size(); ++station) {
        const bool lit = round_.progress(station) == 1;
        night.add(
            {toPoint(round_.plan().stations[station].centre()), lit ? kLampUnits : kGlimmerUnits, true});
    }
    for (const Player& player : round_.fight().players)
        night.add({toPoint(player.centre), kTorchUnits, false});
    return night;
}

void StagePainter::paint(Canvas& canvas, const FightPainter& fight, bool hitBoxes,
                         const std::function<void()>& paintOnFloor) const {
    canvas.scrollTo(corner());
    const Darkness night = darkness();
    ground_.paint(canvas, night);
    const QRect tiles = tilesIn(canvas.viewport().visible());
    for (int row = tiles.top(); row <= tiles.bottom(); ++row)
        for (int column = tiles.left(); column <= tiles.right(); ++column)
            paintTile(canvas, {column, row});
    paintStations(canvas);
    paintThings(canvas);
    if (paintOnFloor)
        paintOnFloor();
    paintWard(canvas);
    fight.paint(canvas, round_.fight(), [&](QPointF point) { return night.isLit(point); });
    paintWind(canvas);
    if (night.isDay())
        paintDrift(canvas, toRect(round_.view()), driftIn(round_.plan().location),
                   secondsIn(round_.status().steps));
    paintGuide(canvas);
    if (hitBoxes)
        paintHitBoxes(canvas, round_.fight());
    canvas.scrollTo({});
}

void StagePainter::paintTile(Canvas& canvas, Cell cell) const {
    const Terrain& terrain = round_.fight().terrain;
    const Tile tile = terrain.at(cell);
    const QPointF at = toPoint(cell.centre());
    const QRectF bounds = squareAround({}, kTileUnits / 2.0);
    if (tile == Tile::Boxes) {
        const int variety = varietyOf(cell) % 6;
        canvas.sprite({"boxes", variety}, at, bounds,
                      [&](QPainter& painter) { drawBoxes(painter, variety); });
    } else if (tile == Tile::Printer) {
        canvas.sprite("printer", at, bounds, [](QPainter& painter) { drawPrinter(painter, false); });
    } else if (tile == Tile::ShutDoor || tile == Tile::LockedDoor) {
        const int degrees = round_.plan().roomAt(cell + Cell{1, 0}) == Plan::kNoRoom ? 0 : 90;
        canvas.sprite({"door", tile, degrees}, at, bounds, [&](QPainter& painter) {
            painter.rotate(degrees);
            drawDoor(painter, tile);
        });
    } else if (const Vec belt = round_.plan().beltAt(cell); belt != Vec{}) {
        const int frame = canvas.reducedMotion() ? 0 : round_.status().steps / kStepsPerBeltFrame % kFrames;
        canvas.backdrop({"belt", angleOf(belt), frame}, at, bounds, [&](QPainter& painter) {
            rotateBy(painter, angleOf(belt));
            drawBelt(painter, frame);
        });
    }
}

void StagePainter::paintStations(Canvas& canvas) const {
    const Plan& plan = round_.plan();
    for (std::size_t station = 0; station < plan.stations.size(); ++station) {
        const QPointF at = toPoint(plan.stations[station].centre());
        const bool done = round_.progress(station) == 1;
        if (!done)
            paintProgressRing(canvas, at, kStationRadiusUnits.whole(), round_.progress(station).real());
        canvas.sprite({"station", done}, at, 42,
                      [&](QPainter& painter) { drawStation(painter, plan.duty, done); });
    }
}

void StagePainter::paintThings(Canvas& canvas) const {
    const Plan& plan = round_.plan();
    if (const std::optional<Cell>& exit = plan.exit)
        canvas.sprite({"exit", round_.exitOpen()}, toPoint(exit->centre()), 64,
                      [&](QPainter& painter) { drawExit(painter, round_.exitOpen()); });
    const QPointF bob(0, 4 * sway(canvas, 4 * secondsIn(round_.status().steps)));
    for (const Item& item : round_.items())
        if (!round_.isHidden(plan.roomAt(item.cell)))
            canvas.sprite({"item", item.type}, toPoint(item.cell.centre()) + bob, 48,
                          [&](QPainter& painter) { drawItem(painter, item.type, plan); });
    // Lurking enemies are drawn in their room even before a player has entered it.
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        for (const Room::Post& post : plan.rooms[room].posts)
            if (post.kind->lurks && round_.room(room).phase == RoomState::Phase::Waiting)
                canvas.sprite({spriteNameOf(*post.kind), -1}, toPoint(post.cell.centre()),
                              artOf(*post.kind).half, [&](QPainter& painter) {
                                  drawEnemy(painter, *post.kind, {}, 1, 0, {.pose = Pose::Resting});
                              });
}

void StagePainter::paintWard(Canvas& canvas) const {
    const std::optional<Ward>& ward = round_.fight().ward;
    if (!ward)
        return;
    if (round_.plan().colleague) {
        const int frame =
            ward->velocity == Vec{} || canvas.reducedMotion() ? 0 : frameAt(round_.status().steps, 24);
        const Stance stance =
            Stance::facing(360.0 * angleOf(round_.fight().leader().centre - ward->centre) / kAngles, frame);
        paintShadow(canvas, ward->centre, Ward::kRadiusUnits);
        canvas.sprite({"sleepwalker", stance.side, stance.away, frame}, toPoint(ward->centre), kPersonBounds,
                      [&](QPainter& painter) { drawSleepwalker(painter, stance); });
    }
    paintHealthBar(canvas, ward->centre, Ward::kRadiusUnits + (round_.plan().colleague ? 22 : 6),
                   static_cast<double>(ward->health) / Ward::kHealth, kHealthy);
}

// Faint arrows announce a gust, and race along with it.
void StagePainter::paintWind(Canvas& canvas) const {
    const Gust gust = round_.gust();
    if (gust.direction == Vec{})
        return;
    constexpr int kApart = 330;
    const int angle = angleOf(gust.direction);
    const int blown = gust.blowing && !canvas.reducedMotion() ? (gust.steps - kGustWarningSteps) * 3 : 0;
    const QRectF visible =
        canvas.viewport().visible().adjusted(-2 * kApart, -2 * kApart, 2 * kApart, 2 * kApart);
    const auto draw = [&](QPainter& painter) {
        rotateBy(painter, angle);
        const Sketch sketch(painter);
        sketch.line({{-52, 0}, {50, 0}}, Qt::white, 4);
        sketch.line({{36, -12}, {52, 0}, {36, 12}}, Qt::white, 4);
        sketch.line({{-36, 16}, {6, 16}}, Qt::white, 3);
    };
    for (int row = qFloor(visible.top() / kApart); row * kApart < visible.bottom(); ++row)
        for (int column = qFloor(visible.left() / kApart); column * kApart < visible.right(); ++column)
            if ((row + column) % 2 == 0)
                canvas.sprite({"wind", angle},
                              QPointF(column, row) * kApart +
                                  toPoint(gust.direction) * (blown % (2 * kApart)),
                              56, draw, gust.blowing ? 0.85 : 0.5 * gust.steps / kGustWarningSteps + 0.2);
}

void StagePainter::paintGuide(Canvas& canvas) const {
    const bool hurried = round_.plan().bellSeconds > 0;
    if (round_.lockedRoom() != Plan::kNoRoom || round_.status().over() ||
        (round_.quietSteps() < kLostSteps && !hurried))
        return;
    const Fight& fight = round_.fight();
    const Vec from = fight.leader().centre;
    guide_.compute(fight.terrain, round_.goals(), round_.passage());
    if (guide_.reach(Cell::at(from)) && guide_.tiles(Cell::at(from)) > 1)
        paintArrow(canvas, toPoint(from), toPoint(guide_.waypoint(fight.terrain, from)),
                   secondsIn(round_.status().steps));
}

} // namespace petka::adventures
