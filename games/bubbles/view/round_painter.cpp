#include "games/bubbles/view/round_painter.h"

#include "common/ui/drawing.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

constexpr double kLineSeconds = 0.35;
constexpr double kAimSeconds = 0.7;
constexpr int kStrideFrames = 12;
constexpr int kStepsPerStrideFrame = 9;

void paintMan(Canvas& canvas, const Man& man, std::optional<double> aim) {
    const int frame = man.stepsWalked / kStepsPerStrideFrame % kStrideFrames;
    const Pose pose{man.facing, static_cast<double>(frame) / kStrideFrames, aim};
    canvas.sprite({"man", static_cast<int>(man.facing), frame, aim ? qRound(*aim / 3) : 1000},
                  {man.x.real(), kGroundUnits.real()}, {-52, -126, 104, 132},
                  [&](QPainter& painter) { drawMan(painter, pose); });
}

} // namespace

void RoundPainter::show(const Event& event) {
    if (event.kind == Event::Kind::Shot) {
        shot_ = Shot{toPoint(event.at)};
        effects_.ring(toPoint(event.at), 2, 10, QColor("#566378"));
    } else if (event.kind == Event::Kind::Popped) {
        const QPointF centre = toPoint(event.balloon.centre);
        const QColor colour = balloonColour(event.balloon.hue);
        const double radius = event.balloon.radius.real();
        effects_.burst(centre, colour,
                       {.count = 16, .speed = 210, .size = 3, .gravity = 420, .seconds = 0.6});
        effects_.ring(centre, radius, 2.2 * radius, colour);
        effects_.floatText(centre, QString("+%1").arg(kPointsPerBalloon), 18, colour.darker(130), Qt::white);
    } else if (event.kind == Event::Kind::Won) {
        effects_.confetti(toRect(kField));
    }
}

void RoundPainter::advance(double seconds) {
    effects_.advance(seconds);
    if (shot_)
        shot_->age += seconds;
    if (shot_ && shot_->age > kAimSeconds)
        shot_.reset();
}

void RoundPainter::paint(Canvas& canvas, const Round& round, const QPen& line) const {
    const QRectF all = canvas.viewport().visible();
    const QRectF field = toRect(kField);
    const double groundY = kGroundUnits.real();
    canvas.backdrop("park", {}, all, [&](QPainter& painter) {
        painter.fillRect(all.adjusted(-2, -2, 2, 2), QColor("#E4EDF6"));
        painter.setClipRect(field);
        drawScenery(painter, field, groundY);
    });
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawGround(painter, field.adjusted(0, groundY, 0, 0),
               1 - static_cast<double>(round.stepsLeft()) / kRoundSteps);
    painter.setRenderHint(QPainter::Antialiasing);

    for (const Balloon& balloon : round.balloons()) {
        const double radius = balloon.radius.real();
        canvas.sprite({"balloon", qRound(radius), balloon.hue}, toPoint(balloon.centre),
                      {-radius - 2, -radius - 2, 2 * radius + 4,
                       radius * (1 + kTipRadii.real()) + kStringUnits.real() + 4},
                      [&](QPainter& p) { drawBalloon(p, radius, balloon.hue); });
    }
    std::optional<double> aim;
    if (shot_) {
        const QLineF path(toPoint(round.man().shoulder()), shot_->target);
        aim = -path.angle();
        painter.setPen(roundPen(withAlpha(line.color(), 2 * (1 - shot_->age / kLineSeconds)), line.widthF()));
        painter.drawLine(path);
    }
    paintMan(canvas, round.man(), aim);
    effects_.paint(canvas);
}

} // namespace petka::bubbles
