#include "games/eat/view/round_painter.h"

#include "common/paint/drawing.h"
#include "common/paint/effects/life.h"
#include "common/text/text.h"
#include "games/eat/view/art.h"

#include <QtMath>

namespace petka::eat {
namespace {

struct PainterWords {
    Q_DECLARE_TR_FUNCTIONS(Eat)
};

constexpr double kSwallowSeconds = 0.16;
constexpr double kDeathSeconds = 0.35;
/// Balls in `endless` shrink all the time. Above this radius only even radii are drawn, to reuse sprites.
constexpr int kLargestExactRadius = 40;
constexpr double kFaceSteps = 5;

void paintBall(Canvas& canvas, const Ball& ball, const Round& round) {
    const Temper temper = round.player().fears(ball) ? Temper::Threat : Temper::Prey;
    const int grain = round.mode().endless && ball.radius > kLargestExactRadius ? 2 : 1;
    const int radius = grain * qRound(ball.radius.real() / grain);
    const QPointF heading = toPoint(ball.velocity);
    const int compass = (qRound(qRadiansToDegrees(std::atan2(heading.y(), heading.x())) / 45) + 8) % 8;
    // A ball that is still fading in is harmless, and stays clearly fainter than a solid ball.
    const double opacity =
        ball.solid() ? 1 : 0.55 * (1 - static_cast<double>(ball.fadeStepsLeft) / kFadeSteps);
    canvas.sprite(
        {temper == Temper::Threat ? "threat" : "prey", radius, ball.colour,
         3 * compass + static_cast<int>(ball.habit)},
        toPoint(ball.centre), squareAround({}, radius + 1),
        [&](QPainter& painter) {
            drawBall(painter, radius, {ball.colour, temper, ball.habit}, toPoint(kCompass[compass]));
        },
        opacity);
}

} // namespace

Impact RoundPainter::show(const Event& event, const Round& round) {
    const QPointF at = toPoint(event.ball.centre);
    const QPointF player = toPoint(round.player().centre);
    const double radius = event.ball.radius.real();
    const QColor colour = ballColour(event.ball.colour);
    switch (event.kind) {
    case Event::Kind::Ate:
        morsels_.push_back({event.ball});
        mouth_ = 1;
        effects_.burst(at, colour, {.count = 10, .speed = 120 + 3 * radius});
        effects_.floatText(
            at, round.mode().endless ? "+1" : '+' + QLocale().toString(radius * kGrowthPercent / 100, 'f', 1),
            14, colour, Qt::black);
        effects_.flare(at, std::min(30.0, 1.5 * radius), colour);
        return {.excitement = 0.1};
    case Event::Kind::Outgrew: effects_.ring(at, radius, radius + 14, Qt::white); break;
    case Event::Kind::Eaten:
        eatenBy_ = at;
        effects_.burst(player, Qt::white, {.count = 36, .speed = 380, .size = 4, .seconds = 0.75});
        effects_.ring(at, radius, radius + 50, Qt::red);
        return {.shake = 1, .direction = player - at};
    case Event::Kind::Spared:
        effects_.burst(at, colour, {.count = 24, .speed = 300, .size = 4});
        effects_.ring(player, round.player().radius.real(), round.player().radius.real() + 50, Qt::red);
        return {.shake = 1, .direction = player - at};
    case Event::Kind::NextStage:
        effects_.floatText({round.field().centre().x.real(), 110},
                           PainterWords::tr("Stage %1").arg(round.level()), 30, ballColour(4), Qt::black);
        effects_.ring(player, 30, 160, ballColour(4));
        break;
    case Event::Kind::Won: effects_.confetti(toRect(round.field())); break;
    default: break;
    }
    return {};
}

void RoundPainter::advance(double seconds, const Round& round) {
    seconds_ += seconds;
    effects_.advance(seconds);
    mouth_ = std::max(0.0, mouth_ - 4 * seconds);
    for (Morsel& morsel : morsels_)
        morsel.age += seconds;
    std::erase_if(morsels_, [](const Morsel& morsel) { return morsel.age >= kSwallowSeconds; });
    if (round.status().outcome == Outcome::Lost)
        secondsSinceLoss_ += seconds;
    const QPointF centre = toPoint(round.player().centre);
    gaze_ = gaze_ * std::exp(-5 * seconds) + (centre - lastCentre_.value_or(centre)) / 25;
    lastCentre_ = centre;

    const double zoomedOut = round.zoomedOut().real();
    const double scale = std::exp(zoomedOut_.value_or(zoomedOut) - zoomedOut);
    zoomedOut_ = zoomedOut;
    gridOrigin_ = centre + (gridOrigin_ - centre) * scale;
    gridUnits_ *= scale;
    if (gridUnits_ < kWidestGridUnits / 2)
        gridUnits_ *= 2;
}

// Every other line fades as the lines close up, and is gone by the time that the spacing doubles.
void RoundPainter::paintGrid(Canvas& canvas) const {
    const QRectF all = canvas.viewport().visible();
    const auto lines = [&](double origin, double from, double to, const auto& lineAt) {
        for (int line = qCeil((from - origin) / gridUnits_); origin + line * gridUnits_ < to; ++line)
            canvas.fill(lineAt(origin + line * gridUnits_),
                        blend(Qt::black, QColor(0x1B2236),
                              line % 2 == 0 ? 1 : 2 * gridUnits_ / kWidestGridUnits - 1));
    };
    const double width = std::ceil(canvas.viewport().scale()) / canvas.viewport().scale();
    lines(gridOrigin_.x(), all.left(), all.right(),
          [&](double x) { return QRectF(x, all.top(), width, all.height()); });
    lines(gridOrigin_.y(), all.top(), all.bottom(),
          [&](double y) { return QRectF(all.left(), y, all.width(), width); });
}

void RoundPainter::paint(Canvas& canvas, const Round& round) const {
    const QRectF all = canvas.viewport().visible();
    // A black fill with small sprites on it costs half as much as copying a whole backdrop.
    canvas.fill(all.adjusted(-2, -2, 2, 2), Qt::black);
    for (const Speck& speck : specksIn(all))
        canvas.sprite({"speck", speck.light}, speck.at, squareAround({}, 1.3),
                      [&](QPainter& painter) { drawSpeck(painter, speck.light); });
    if (round.mode().endless && !canvas.reducedMotion())
        paintGrid(canvas);
    // Threats go over prey, so that none is ever hidden.
    for (const bool threats : {false, true})
        for (const Ball& ball : round.balls())
            if (round.player().fears(ball) == threats)
                paintBall(canvas, ball, round);
    for (const Morsel& morsel : morsels_) {
        const double gone = morsel.age / kSwallowSeconds;
        const QPointF from = toPoint(morsel.ball.centre);
        const QPointF at = from + (toPoint(round.player().centre) - from) * gone;
        const double radius = morsel.ball.radius.real() * (1 - gone);
        canvas.draw(squareAround(at, radius),
                    [at, radius, colour = ballColour(morsel.ball.colour)](QPainter& painter) {
                        fillCircle(painter, at, radius, colour);
                    });
    }
    paintPlayer(canvas, round);
    effects_.paint(canvas);
    if (round.grip() == Grip::Waiting && !round.status().over() && !canvas.countingDown())
        paintInvitation(canvas, round);
}

void RoundPainter::paintPlayer(Canvas& canvas, const Round& round) const {
    const double gone = easeOut(secondsSinceLoss_ / kDeathSeconds);
    if (gone >= 1)
        return;
    const QPointF centre = toPoint(round.player().centre);
    // The size, gaze and mouth are rounded, so that one cached sprite serves many frames.
    const int halfUnits = qRound(2 * round.player().radius.real() * (1 - gone));
    const QPoint gaze = (gaze_ / std::max(1.0, std::hypot(gaze_.x(), gaze_.y())) * kFaceSteps).toPoint();
    const int mouth = qRound(mouth_ * kFaceSteps);
    const QPointF at = centre + (eatenBy_ - centre) * gone;
    const double radius = halfUnits / 2.0;
    canvas.sprite({"player", halfUnits}, at, squareAround({}, radius),
                  [&](QPainter& painter) { drawPlayersBody(painter, radius); });
    canvas.sprite({"face", halfUnits, static_cast<int>(qHash(gaze)), mouth}, at, boundsOfPlayersFace(radius),
                  [&](QPainter& painter) {
                      drawPlayersFace(painter, radius, QPointF(gaze) / kFaceSteps, mouth / kFaceSteps);
                  });
}

void RoundPainter::paintInvitation(Canvas& canvas, const Round& round) const {
    const QRectF field = toRect(round.field());
    const QPointF centre = toPoint(round.player().centre);
    const double radius = round.player().radius.real() + 9 + 3 * sway(canvas, 4 * seconds_);
    canvas.draw(squareAround(centre, radius + 2), [centre, radius](QPainter& painter) {
        painter.setPen(QPen(ballColour(4), 2, Qt::DashLine));
        painter.drawEllipse(centre, radius, radius);
    });

    const bool fresh = round.status().steps == 0;
    const double width = std::min(480.0, field.width() - 20);
    const QRectF banner(-width / 2, -17, width, 34);
    const double y = field.height() * (centre.y() > field.height() * 0.6 ? 0.2 : 0.85);
    canvas.sprite({"invitation", static_cast<int>(fresh)}, {field.center().x(), y}, banner, [&](QPainter& p) {
        fillRounded(p, banner, 17, QColor(36, 38, 52, 235));
        drawFittedText(p, banner.adjusted(14, 0, -14, 0),
                       fresh ? PainterWords::tr("Point at the white ball, or press an arrow")
                             : PainterWords::tr("Point at your ball to go on"),
                       15, Qt::white);
    });
}

} // namespace petka::eat
