#include "games/eat/view/campaign/stage_painter.h"

#include "common/paint/effects/light.h"
#include "common/paint/letterbox.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/eat/view/art.h"
#include "games/eat/view/campaign/creature_art.h"
#include "games/eat/view/campaign/edge_marks.h"
#include "games/eat/view/campaign/realm_art.h"
#include "games/eat/view/campaign/world_painter.h"

namespace petka::eat {
namespace {

constexpr double kGulpSeconds = 0.16;
constexpr double kVeilSeconds = 0.6;
constexpr double kVanishSeconds = 0.35;
constexpr double kTorchUnits = 150;

} // namespace

Impact StagePainter::showBite(const Event& event, const StageRound& round) {
    const QPointF at = toPoint(round.view().toScreen(event.ball.centre));
    const QPointF way = at - toPoint(round.view().toScreen(round.ball().centre));
    const double radius = (event.ball.radius / round.view().zoom).real();
    const QColor colour = colourOf(event.species, round.plan().realm);
    // How large the meal is beside the ball, from 0 to 1.
    const double weight = std::min(1.0, (event.ball.radius / round.ball().size).real());
    mouth_ = 1;
    ball_.squash(0.25 + 0.6 * weight);
    if (giant_.show(event))
        return {.shake = 1, .direction = way};
    morsels_.push_back({event.ball, colour});
    if (event.species == Species::Crumb) {
        effects_.burst(at, colour, {.count = 4, .speed = 120, .size = 2.5, .direction = way});
        return {.excitement = 0.02};
    }
    effects_.flare(at, 8 + 4 * qRound(radius / 4), colour);
    effects_.burst(at, colour.lighter(125),
                   {.shape = Particle::Shape::Scrap,
                    .count = 10,
                    .speed = 300 + 5 * radius,
                    .size = 4.5,
                    .seconds = 0.7,
                    .direction = way});
    effects_.burst(at, Qt::white, {.count = 4, .speed = 70, .size = 2, .gravity = -160, .seconds = 0.9});
    if (round.plan().conditions.showsPoints())
        effects_.floatText(at - way - QPointF(0, 10 + (round.ball().size / round.view().zoom).real()),
                           QString("+%1").arg(event.points), 15, Qt::white, kOutline);
    return {.shake = 0.5 * weight, .direction = way, .stopMs = qRound(15 + 30 * weight), .excitement = 0.12};
}

Impact StagePainter::show(const Event& event, const StageRound& round) {
    const View& view = round.view();
    const QPointF at = toPoint(view.toScreen(event.ball.centre));
    const QPointF ball = toPoint(view.toScreen(round.ball().centre));
    const double radius = (event.ball.radius / view.zoom).real();
    const QColor colour = colourOf(event.species, round.plan().realm);
    const auto say = [&](const QString& words, const QColor& ink) {
        effects_.floatText(ball - QPointF(0, 24 + (round.ball().size / view.zoom).real()), words, 17, ink,
                           kOutline);
    };
    switch (event.kind) {
    case Event::Kind::Ate: return showBite(event, round);
    case Event::Kind::Frenzy:
        if (event.points == Streak::kHighestMultiplier && round.plan().conditions.showsPoints())
            effects_.shout({0, 0.5 * toRect(kScreen).top()}, tr("Frenzy!"), 34, QColor(0xFFD93B));
        return {.excitement = 0.2};
    case Event::Kind::Outgrew:
    case Event::Kind::Split:
    case Event::Kind::Clinked: effects_.ring(at, radius, radius + 12, Qt::white); break;
    case Event::Kind::Snapped: effects_.burst(at, colour, {.count = 5, .speed = 70, .size = 2}); break;
    case Event::Kind::Dashed:
        ball_.squash(0.6);
        effects_.burst(at, Qt::white, {.count = 9, .speed = 80});
        break;
    case Event::Kind::Jumped:
        lastViewCentre_.reset();
        veil_ = 1;
        effects_.ring(at, radius, radius + 70, Qt::white);
        break;
    case Event::Kind::Poisoned:
        effects_.burst(at, kPoison, {.count = 18, .speed = 170});
        say(tr("Poison!"), kPoison);
        ball_.strike();
        return {.shake = 0.6, .stopMs = 50};
    case Event::Kind::Eaten:
    case Event::Kind::YoungBitten:
        effects_.burst(ball, Qt::white, {.count = 30, .speed = 340, .size = 4, .seconds = 0.75});
        effects_.ring(at, radius, radius + 50, Qt::red);
        say(event.kind == Event::Kind::Eaten ? tr("Ouch!") : tr("Mind the little one!"), Qt::white);
        ball_.strike();
        return {.shake = 1, .direction = ball - at, .stopMs = 90};
    case Event::Kind::Won:
        effects_.after(giant_.centre() ? BossAct::kDeathSeconds + 0.5 : 0,
                       [](Effects& effects) { effects.confetti(toRect(kScreen)); });
        return {.excitement = 1,
                .climax = Impact::Climax{giant_.centre().value_or(ball), giant_.centre().has_value()}};
    default: break;
    }
    return {};
}

void StagePainter::advance(double seconds, const StageRound& round) {
    const View& view = round.view();
    effects_.shift(toPoint(view.toScreen(lastViewCentre_.value_or(view.centre))));
    lastViewCentre_ = view.centre;
    effects_.advance(seconds);
    giant_.advance(seconds, round);
    ball_.advance(seconds);
    mouth_ = round.ball().dashing() ? 1 : std::max(0.0, mouth_ - 4 * seconds);
    veil_ = std::max(0.0, veil_ - seconds / kVeilSeconds);
    for (Morsel& morsel : morsels_)
        morsel.age += seconds;
    std::erase_if(morsels_, [](const Morsel& morsel) { return morsel.age >= kGulpSeconds; });
    secondsSinceLastLife_ += round.ball().lives == 0 ? seconds : 0;
}

void StagePainter::paint(Canvas& canvas, const StageRound& round) const {
    paintBackdrop(canvas, round);
    {
        const Lens lens(canvas, round.view());
        paintTerrain(lens, round);
        paintCreatures(lens, round, false, giant_.index());
    }
    if (!round.status().over())
        effects_.paint(canvas);
    // Whatever can hurt is painted over the night, so that it is always announced.
    if (round.plan().conditions.has(Twist::Dark))
        paintNight(canvas, toPoint(round.view().toScreen(round.ball().centre)), kTorchUnits);
    {
        const Lens lens(canvas, round.view());
        paintCreatures(lens, round, true, giant_.index());
    }
    giant_.paint(canvas, round);
    if (veil_ > 0 && !canvas.reducedMotion())
        canvas.fill(toRect(kScreen), withAlpha(QColor(0x4A2A8C), veil_));
    paintBall(Lens(canvas, round.view()), round);
    if (round.status().over())
        effects_.paint(canvas);
    canvas.beginOverlay();
    const Panels panels = paintHud(canvas, round);
    // In a corner of the world the ball reaches a panel, which must not hide it.
    if (std::ranges::any_of(panels, [reach = squareAround(toPoint(round.view().toScreen(round.ball().centre)),
                                                          (round.ball().size / round.view().zoom).real())](
                                        const QRectF& panel) { return panel.intersects(reach); }))
        paintBall(Lens(canvas, round.view()), round);
    if (!round.status().over())
        paintEdgeMarks(canvas, round, panels);
    paintLetterbox(canvas, toRect(kScreen), Qt::black);
}

void StagePainter::paintBall(const Lens& lens, const StageRound& round) const {
    const Swimmer& ball = round.ball();
    const QPointF centre = toPoint(ball.centre);
    const double radius =
        ball.size.real() * (1 - easeOut(std::min(1.0, secondsSinceLastLife_ / kVanishSeconds)));
    if (radius < 1)
        return;
    for (const Morsel& morsel : morsels_) {
        const double gone = morsel.age / kGulpSeconds;
        const QPointF from = toPoint(morsel.ball.centre);
        const QPointF at = (from + (centre - from) * gone) / lens.zoom();
        const double size = morsel.ball.radius.real() * (1 - gone) / lens.zoom();
        lens.canvas().draw(squareAround(at, size), [at, size, colour = morsel.colour](QPainter& painter) {
            fillCircle(painter, at, size, colour);
        });
    }
    for (int echo = 3; echo > 0 && ball.dashing(); --echo)
        lens.paint(
            "echo", centre - toPoint(ball.velocity) * 0.03 * echo, radius * (1 - 0.15 * echo),
            squareAround({}, 101), [](QPainter& artist) { fillCircle(artist, {}, 100, Qt::white); },
            0.4 - 0.1 * echo);
    paintGlow(lens.canvas(), centre / lens.zoom(), 8 * qRound(radius / lens.zoom() / 4),
              QColor(255, 255, 255, 110));
    const Posture posture = lens.canvas().reducedMotion() ? Posture() : ball_.posture();
    lens.canvas().draw(squareAround(centre / lens.zoom(), 1.5 * radius / lens.zoom() + 2),
                       [at = centre / lens.zoom(), size = radius / lens.zoom(),
                        gaze = toPoint(ball.velocity / topSpeedOf(ball.size)), mouth = mouth_,
                        stretch = posture.stretch](QPainter& painter) {
                           const Placed placed(painter, at);
                           painter.scale(stretch.width(), stretch.height());
                           fillCircle(painter, {}, size + 1.2, kOutline);
                           drawPlayer(painter, size, gaze, mouth);
                       });
    // A ring of dots counts down the safe time, and three stars circle a dizzy ball.
    for (int dot = 0; dot * kSafeSteps < 20 * ball.safeSteps; ++dot)
        lens.dot(centre + polar(radius + 8 * lens.zoom(), 18 * dot - 90), 2.2, QColor(0x7FFFD4));
    for (int star = 0; star < 3 && ball.dizzySteps > 0; ++star)
        lens.dot(centre + polar(radius + 6 * lens.zoom(),
                                120 * star + (lens.canvas().reducedMotion() ? 0 : 2 * ball.dizzySteps)),
                 3.5, kPoison);
    if (round.plan().terrain.hides(ball.centre, ball.size))
        lens.paint(
            "cover", centre, 1.5 * radius, squareAround({}, 104),
            [&](QPainter& artist) { drawWeed(artist, round.plan().realm, 0); }, 0.7);
}

} // namespace petka::eat
