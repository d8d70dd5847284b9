#include "games/bubbles/view/round_painter.h"

#include "common/paint/drawing.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/park.h"

namespace petka::bubbles {
namespace {

constexpr double kLineSeconds = 0.35;
constexpr double kAimSeconds = 0.7;
constexpr int kStrideFrames = 12;
constexpr int kStepsPerStrideFrame = 9;

void paintMan(Canvas& canvas, const Man& man, std::optional<double> aim) {
    const int frame = man.stepsWalked / kStepsPerStrideFrame % kStrideFrames;
    const Pose pose{man.facing, static_cast<double>(frame) / kStrideFrames, aim};
    const auto facing = static_cast<int>(man.facing);
    const QPointF feet(man.x.real(), kGroundUnits.real());
    canvas.sprite({"body", facing, frame}, feet, {-52, -126, 104, 132},
                  [&](QPainter& painter) { drawBody(painter, pose); });
    canvas.sprite(aim ? SpriteKey{"aiming", facing, qRound(*aim / 3)} : SpriteKey{"arm", facing, frame}, feet,
                  squareAround({0, -kShoulderUnits.real()}, 48),
                  [&](QPainter& painter) { drawGunArm(painter, pose); });
}

void paintBalloon(Canvas& canvas, const Balloon& balloon) {
    const double radius = balloon.radius.real();
    canvas.sprite(
        {"balloon", qRound(radius), balloon.hue, static_cast<int>(balloon.make)}, toPoint(balloon.centre),
        {-radius - 3, -radius - 3, 2 * radius + 6, radius * (1 + kTipRadii.real()) + kStringUnits.real() + 5},
        [&](QPainter& p) { drawBalloon(p, radius, balloon.hue, balloon.make); },
        1 - static_cast<double>(balloon.inflateStepsLeft) / kInflateSteps);
}

void paintWind(Canvas& canvas, const Round& round) {
    const int wind = round.windPercent();
    canvas.sprite({"windsock", wind}, {kField.right.real() - 62, kGroundUnits.real()}, {-58, -104, 116, 106},
                  [wind](QPainter& painter) {
                      painter.scale(wind < 0 ? -1 : 1, 1);
                      drawWindsock(painter, wind == 0 ? 0.08 : 0.6 + std::abs(wind) / 125.0);
                  });
    const QRectF field = toRect(kField);
    for (int gust = 0; gust < 9 && wind != 0 && !canvas.reducedMotion(); ++gust) {
        const double way =
            std::fmod(gust * 277 + secondsIn(round.status().steps) * std::abs(wind) * (7 + gust % 3),
                      field.width() + 60);
        const QRectF streak(wind > 0 ? way - 60 : field.width() - way, 22 + 33 * gust, 60, 1.5);
        canvas.fill(streak & field, QColor("#C5D6EA"));
    }
}

} // namespace

void RoundPainter::show(const Event& event, const Round& round) {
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
        effects_.floatText(centre, QString("+%1").arg(event.combo * kPointsPerBalloon),
                           event.combo > 1 ? 26 : 18, colour.darker(130), Qt::white);
    } else if (event.kind == Event::Kind::Dented) {
        effects_.burst(toPoint(event.balloon.centre), QColor("#7C889E"),
                       {.count = 9, .speed = 190, .gravity = 600});
    } else if (event.kind == Event::Kind::NextWave) {
        const QPointF middle = toPoint(kField.centre());
        effects_.floatText(middle + QPointF(0, 30), tr("Wave %1").arg(round.wave()), 30, QColor("#D62839"),
                           Qt::white);
        effects_.floatText(middle + QPointF(0, 54), '+' + tr("%n second(s)", nullptr, kWaveBonusSeconds), 18,
                           QColor("#2B9A3E"), Qt::white);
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
        drawPark(painter, all.adjusted(-2, -2, 2, 2), field, groundY);
        drawParkEdges(painter, all, field, groundY);
    });
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawGround(painter, QRectF(QPointF(all.left(), groundY), all.bottomRight()).adjusted(-1, 0, 1, 1),
               1 - static_cast<double>(round.stepsLeft()) / kRoundSteps);
    painter.setRenderHint(QPainter::Antialiasing);

    if (round.mode().marathon)
        paintWind(canvas, round);
    for (const Balloon& balloon : round.balloons())
        paintBalloon(canvas, balloon);
    for (const Dart& dart : round.darts()) {
        const Placed placed(painter, toPoint(dart.tip), 1, -QLineF({}, toPoint(dart.velocity)).angle());
        drawDart(painter, line.color());
    }
    std::optional<double> aim;
    if (shot_) {
        const QLineF path(toPoint(round.man().shoulder()), shot_->target);
        aim = -path.angle();
        painter.setPen(roundPen(withAlpha(line.color(), 2 * (1 - shot_->age / kLineSeconds)), line.widthF()));
        if (!round.mode().marathon)
            painter.drawLine(path);
    }
    paintMan(canvas, round.man(), aim);
    effects_.paint(canvas);
}

} // namespace petka::bubbles
