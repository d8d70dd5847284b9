#include "games/eat/view/world/hero_act.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/eat/view/art.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/realm_art.h"
#include "games/eat/view/world/world_painter.h"

namespace petka::eat {
namespace {

constexpr double kGulpSeconds = 0.2;
/// A morsel shrinks in this many steps, since each size is a new sprite.
constexpr int kGulpSizes = 4;
constexpr double kVanishSeconds = 0.35;
constexpr int kMouthFrames = 4;
constexpr int kGazeDegreesApart = 30;

} // namespace

void HeroAct::swallow(const Event& meal, double weight) {
    mouth_ = 1;
    morsels_.push_back({meal.ball, meal.species, weight});
}

bool HeroAct::seesFood() const {
    const Vec ahead = ball().centre + ball().velocity / 8;
    return std::ranges::any_of(world_.habitat().creatures(), [&](const Creature& food) {
        return food.alive && within(food.centre, ahead, 2 * ball().size + food.size) &&
               !world_.threatens(food, seat_);
    });
}

void HeroAct::advance(double seconds) {
    jolt_.advance(seconds);
    const bool opens = ball().dashing() || !morsels_.empty() || seesFood();
    mouth_ = std::clamp(mouth_ + (opens ? 9 : -7) * seconds, 0.0, 1.0);
    for (Morsel& morsel : morsels_) {
        morsel.age += seconds;
        if (morsel.age >= kGulpSeconds) {
            jolt_.squash(0.25 + 0.7 * morsel.weight);
            mouth_ = 0;
        }
    }
    std::erase_if(morsels_, [](const Morsel& morsel) { return morsel.age >= kGulpSeconds; });
    if (tongue_)
        tongue_->age += seconds;
    if (tongue_ && tongue_->age >= kGulpSeconds)
        tongue_.reset();
    secondsSinceLastLife_ += ball().lives == 0 ? seconds : 0;
}

HeroLooks HeroAct::looks(bool still) const {
    const bool swims = !still && !within(ball().velocity, {}, 30);
    return {world_.plan().realm,
            HeroLooks::ageAt(ball().size),
            ball().body,
            seat_,
            world_.plan().isArena() && ball().overpowers(world_.ball(otherSeat(seat_))),
            ball().shellSteps > 0,
            swims ? world_.steps() / 20 % kSwimFrames : 0};
}

void HeroAct::paint(Canvas& canvas) const {
    const double radius =
        ball().size.real() * (1 - easeOut(std::min(1.0, secondsSinceLastLife_ / kVanishSeconds)));
    if (radius < 1)
        return;
    paintGlow(canvas, centre(), 8 * qRound(this->radius() / 4), QColor(255, 255, 255, 110));
    paintBody(canvas, radius);
    const Lens lens(canvas, world_.view());
    paintMeals(lens);
    paintSigns(lens, radius);
}

void HeroAct::paintBody(Canvas& canvas, double radius) const {
    Posture posture = jolt_.posture();
    posture.opacity = ball().camouflaged() ? 0.6 : 1;
    const Posed posed(canvas, centre(), posture);
    const Lens lens(canvas, world_.view());
    const QPointF at = toPoint(ball().centre);
    for (int echo = 3; echo > 0 && ball().dashing(); --echo)
        lens.paint(
            "echo", at - toPoint(ball().velocity) * 0.03 * echo, radius * (1 - 0.15 * echo),
            squareAround({}, 101), [](QPainter& artist) { fillCircle(artist, {}, 100, Qt::white); },
            0.4 - 0.1 * echo);
    const double side = ball().heading.x < 0 ? -1 : 1;
    const int gaze =
        kGazeDegreesApart * qRound(-QLineF({}, toPoint(ball().heading)).angle() / kGazeDegreesApart);
    const int mouth = qRound(mouth_ * (kMouthFrames - 1));
    const auto paintBall = [&](const HeroLooks& how, QPointF where, double size) {
        int pose = 0;
        for (const int part : {static_cast<int>(how.realm), how.age, static_cast<int>(how.seat),
                               how.spiked ? 1 : 0, how.shellBroken ? 1 : 0, how.frame, side < 0 ? 1 : 0})
            pose = 4 * pose + part;
        lens.paint({"hero", how.body.bits(), pose}, where, size,
                   QTransform::fromScale(side, 1).mapRect(kHeroBounds), [&](QPainter& painter) {
                       painter.scale(side, 1);
                       drawHerosBody(painter, how);
                   });
        lens.paint({"face", how.body.bits(), gaze + mouth}, where, size, squareAround({}, 100),
                   [&](QPainter& painter) {
                       drawHerosFace(painter, how, polar(1, gaze), mouth / (kMouthFrames - 1.0));
                   });
    };
    const HeroLooks grown = looks(canvas.reducedMotion());
    for (const Ball& young : world_.brood())
        paintBall({.realm = grown.realm, .frame = grown.frame}, toPoint(young.centre), young.radius.real());
    paintBall(grown, at, radius);
}

void HeroAct::paintMeals(const Lens& lens) const {
    const QPointF mouth = toPoint(ball().centre + Vec{0, ball().size * 2 / 5});
    const auto placeOf = [&](const Morsel& morsel) {
        const double gone = morsel.age / kGulpSeconds;
        return toPoint(morsel.ball.centre) + (mouth - toPoint(morsel.ball.centre)) * easeOut(gone);
    };
    if (tongue_)
        lens.canvas().draw(
            QRectF(mouth / lens.zoom(), placeOf(*tongue_) / lens.zoom()).normalized().adjusted(-4, -4, 4, 4),
            [line = QPolygonF{{mouth / lens.zoom(), placeOf(*tongue_) / lens.zoom()}}](QPainter& painter) {
                Sketch(painter).line(line, 0xFF6F8F, 6);
            });
    for (const Morsel& morsel : morsels_)
        paintMorsel(lens, morsel.species, world_.plan().realm, placeOf(morsel),
                    morsel.ball.radius.whole() *
                        std::pow(0.68, static_cast<int>(kGulpSizes * morsel.age / kGulpSeconds)));
}

// A ring of dots counts down the safe time, and stars circle a dizzy ball.
void HeroAct::paintSigns(const Lens& lens, double radius) const {
    const QPointF at = toPoint(ball().centre);
    for (int dot = 0; dot < 20 && dot * kSafeSteps < 20 * ball().safeSteps; ++dot)
        lens.dot(at + polar(radius + 8 * lens.zoom(), 18 * dot - 90), 2.2, QColor(0x7FFFD4));
    if (ball().dizzySteps > 0)
        paintStars(lens, at, radius, world_.steps(), kPoison);
    const Realm realm = world_.plan().realm;
    if (world_.plan().terrain.hides(ball().centre, ball().size))
        lens.paint(
            {"cover", realm}, at, 1.5 * radius, squareAround({}, 104),
            [&](QPainter& artist) { drawWeed(artist, realm, 0); }, 0.7);
}

} // namespace petka::eat
