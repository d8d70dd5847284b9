#include "games/bubbles/view/park_painter.h"

#include "common/paint/lettering.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/dart_painter.h"
#include "games/bubbles/view/man_art.h"
#include "games/bubbles/view/park_art.h"

namespace petka::bubbles {
namespace {

constexpr double kLineSeconds = 0.35;
constexpr double kAimSeconds = 0.7;
constexpr double kGroundY = kGroundUnits.real();
constexpr QColor kAlarmRed(0xD6, 0x28, 0x39);

QPointF feetOf(const Man& man) {
    return {man.x.real(), kGroundY};
}

void paintPark(Canvas& canvas, const Park& park) {
    const QRectF all = canvas.viewport().visible();
    const QRectF field = toRect(kField);
    canvas.backdrop("park", {}, all, [&](QPainter& painter) {
        drawPark(painter, all.adjusted(-2, -2, 2, 2), field, kGroundY);
        drawParkEdges(painter, all, field, kGroundY);
    });
    const QRectF ground = QRectF(QPointF(all.left(), kGroundY), all.bottomRight()).adjusted(-1, 0, 1, 1);
    const double redness = 1 - static_cast<double>(park.stepsLeft()) / kRoundSteps;
    canvas.fill(ground, groundColour(redness).rgb());
    canvas.sprite("paving", {}, ground, [&](QPainter& painter) { drawPaving(painter, ground); });
}

void paintBalloons(Canvas& canvas, const Park& park) {
    for (const Balloon& balloon : park.balloons()) {
        const double radius = balloon.radius.real();
        const double height = radius * (1 + kTipRadii.real()) + kStringUnits.real();
        canvas.sprite(
            {"balloon", qRound(radius), balloon.hue, static_cast<int>(balloon.kind)}, toPoint(balloon.centre),
            {-radius - 3, -radius - 3, 2 * radius + 6, height + 5},
            [&](QPainter& painter) { drawBalloon(painter, radius, balloon.hue, balloon.kind); },
            1 - static_cast<double>(balloon.inflateStepsLeft) / kInflateSteps);
    }
}

} // namespace

Impact ParkPainter::show(const Event& event, const Man& man, int wave) {
    const Impact impact = effects_.show(event);
    if (event.kind == Event::Kind::Shot) {
        Shot& shot = shots_[event.seat].emplace(Shot{toPoint(event.at)});
        shot.muzzle = feetOf(man) + muzzleOf(poseIn(event.seat, man));
    } else if (event.kind == Event::Kind::Missed) {
        effects_.floatText(toPoint(Box{45, 60, 595, 380}.clamp(event.at)), tr("−%1 s").arg(kMissSeconds), 18,
                           kAlarmRed, Qt::white);
    } else if (event.kind == Event::Kind::NextWave) {
        const QPointF middle = toPoint(kField.centre());
        effects_.floatText(middle + QPointF(0, 30), tr("Wave %1").arg(wave), 30, kAlarmRed, Qt::white);
        effects_.floatText(middle + QPointF(0, 54), '+' + tr("%n second(s)", nullptr, kWaveBonusSeconds), 18,
                           QColor(0x2B9A3E), Qt::white);
    } else if (event.kind == Event::Kind::Won) {
        effects_.confetti(toRect(kField));
    }
    return impact;
}

void ParkPainter::advance(double seconds) {
    effects_.advance(seconds);
    for (std::optional<Shot>& shot : shots_.values) {
        if (shot)
            shot->age += seconds;
        if (shot && shot->age > kAimSeconds)
            shot.reset();
    }
}

Pose ParkPainter::poseIn(Seat seat, const Man& man) const {
    const std::optional<Shot>& shot = shots_[seat];
    return poseOf(man,
                  shot ? std::optional(-QLineF(toPoint(man.shoulder()), shot->target).angle()) : std::nullopt,
                  seat);
}

void ParkPainter::paintOriginal(Canvas& canvas, const Park& park, const QPen& line) const {
    paintPark(canvas, park);
    paintBalloons(canvas, park);
    if (const std::optional<Shot>& shot = shots_[Seat::First]; shot && shot->age < kLineSeconds) {
        const QLineF path(shot->muzzle, shot->target);
        const double width = line.widthF();
        // The line fades in a single step, since each change repaints its whole bounding box.
        canvas.sprite(
            {"shot", park.shots(), static_cast<int>(line.color().rgb()), line.width()}, {},
            QRectF(path.p1(), path.p2()).normalized().adjusted(-width, -width, width, width),
            [&](QPainter& painter) {
                painter.setPen(line);
                painter.drawLine(path);
            },
            shot->age < 0.7 * kLineSeconds ? 1 : 0.4);
    }
    paintMan(canvas, feetOf(park.man()), 1, poseIn(Seat::First, park.man()));
    effects_.paintDebris(canvas);
    effects_.paint(canvas);
    effects_.paintCount(canvas);
}

void ParkPainter::paintMarathon(Canvas& canvas, const Marathon& marathon, const QColor& flights) const {
    paintPark(canvas, marathon);
    paintWind(canvas, {kField.right.real() - 62, kGroundY}, toRect(kField), marathon.windPercent() / 50.0,
              8 * secondsIn(marathon.status().steps) * marathon.windPercent());
    paintBalloons(canvas, marathon);
    for (const Dart& dart : marathon.darts())
        paintDart(canvas, dart.tip, dart.velocity,
                  dart.seat == Seat::First ? flights : kSeatColours[dart.seat]);
    for (const Seat seat : marathon.seats()) {
        const QPointF feet = feetOf(marathon.man(seat));
        paintMan(canvas, feet, 1, poseIn(seat, marathon.man(seat)));
        const QPointF hand(std::clamp(feet.x(), 40.0, kField.right.real() - 76), kGroundY + 20);
        paintQuiver(canvas, hand, marathon.quiver(seat));
        paintMultiplier(canvas, hand + QPointF(56, 0), marathon.streak(seat).multiplier());
    }
    effects_.paintDebris(canvas);
    effects_.paint(canvas);
    effects_.paintCount(canvas);
}

} // namespace petka::bubbles
