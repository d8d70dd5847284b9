#include "games/bubbles/view/campaign/stage_view.h"

#include "common/game/screens/goal_progress.h"
#include "common/paint/lettering.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/balloon_art.h"

namespace petka::bubbles {
namespace {

constexpr QColor kHudGold(0xFF, 0xD9, 0x3B);
constexpr QColor kHudRed(0xFF, 0x4D, 0x5E);
/// The goals appear after this long, and so after a boss's entrance.
constexpr int kGoalsFromSteps = stepsInMs(250);

QRectF barAt(double left, double width) {
    return {left, kPlateY - 5, width, 10};
}

void paintLives(Canvas& canvas, int lives) {
    if (lives > kLives) {
        canvas.sprite("heart", {30, kPlateY}, 13, [](QPainter& painter) { drawHeart(painter, 11, kHudRed); });
        paintWords(canvas, plateSlot(48, 50), QString("× %1").arg(lives), 16, Qt::white, Qt::AlignLeft);
        return;
    }
    canvas.sprite({"lives", lives}, {30, kPlateY}, {-13, -13, 80, 26}, [lives](QPainter& painter) {
        for (int life = 0; life < kLives; ++life) {
            const Placed placed(painter, {26.0 * life, 0});
            drawHeart(painter, life < lives ? 11 : 6, life < lives ? kHudRed : QColor(0x566078));
        }
    });
}

} // namespace

Impact StageView::show(const Event& event) {
    if (event.kind == Event::Kind::NextWave && !round_.air().boss)
        scene().effects().floatText({400, 270}, tr("Wave %1").arg(round_.wave()), 20, Qt::white, kInk);
    return scene().show(event);
}

int StageView::lives() const {
    return round_.lives() + (round_.court().seats().size() == 1 ? round_.court().spareLives(Seat::First) : 0);
}

Tension StageView::tension() const {
    return {lives() == 1 || (round_.isTimed() && round_.stepsLeft() <= 2 * kLowStageSteps) ? 1.0 : 0.0,
            round_.plan().boss != nullptr};
}

Summary StageView::summary(const Result& result) const {
    const Text ranOut =
        round_.plan().trickShot() ? PHRASE("Bubbles", "No darts left!") : PHRASE("Bubbles", "Time is up!");
    return {round_.lives() == 0 ? PHRASE("Stages", "No lives left!") : ranOut, pointsAndTime(result.status)};
}

void StageView::paintBehind(Canvas& canvas) const {
    if (parts() != nullptr && round_.status().steps > kGoalsFromSteps && !round_.status().over())
        paintGoalProgress(canvas, {8, 13}, parts()->form.played(), round_.result());
}

void StageView::paintFigures(Canvas& canvas) const {
    paintLives(canvas, lives());
    const Conditions& conditions = round_.plan().conditions;
    if (!conditions.measure)
        paintProgress(canvas);
    if (conditions.showsPoints())
        paintWords(canvas, plateSlot(340, 240), points(round_.status().score), 16, Qt::white,
                   Qt::AlignHCenter);
    if (!conditions.measure || round_.plan().trickShot())
        paintClock(canvas);
}

void StageView::paintProgress(Canvas& canvas) const {
    if (const std::optional<Boss>& boss = round_.air().boss) {
        const double width = 170.0 / Boss::kPhases;
        canvas.sprite("boss", {130, kPlateY}, squareAround({}, 11), [](QPainter& painter) {
            for (const double radius : {10.0, 7.0, 3.5})
                fillCircle(painter, {}, radius, radius == 7 ? QColor(Qt::white) : kHudRed);
        });
        for (int phase = 0; phase < Boss::kPhases; ++phase)
            paintBar(canvas, barAt(148 + width * phase, width - 4),
                     Boss::kPhases - phase - static_cast<double>(boss->hits) / Boss::kHitsPerPhase, kHudGold);
        return;
    }
    const QString words = round_.plan().trickShot()
                              ? tr("Balloons left: %1").arg(round_.air().targets())
                              : tr("Wave %1 of %2").arg(round_.wave()).arg(round_.plan().waves.size());
    paintWords(canvas, plateSlot(118, 200), words, 16, Qt::white, Qt::AlignLeft);
}

void StageView::paintClock(Canvas& canvas) const {
    if (round_.plan().trickShot()) {
        paintWords(canvas, plateSlot(610, 168), tr("Darts: %1").arg(round_.court().dartsInHand()), 16,
                   Qt::white, Qt::AlignRight);
        return;
    }
    if (!round_.isTimed()) {
        paintWords(canvas, plateSlot(722, 56), minutesAndSeconds(round_.status().steps / kStepsPerSecond), 16,
                   Qt::white, Qt::AlignRight);
        return;
    }
    const int seconds = secondsOnClock(round_.stepsLeft());
    const QColor colour = round_.stepsLeft() <= kLowStageSteps ? kHudRed : QColor(0x4CE07A);
    paintBar(canvas, barAt(610, 110), static_cast<double>(seconds) / round_.plan().seconds, colour);
    paintWords(canvas, plateSlot(722, 56), minutesAndSeconds(seconds), 16, colour, Qt::AlignRight);
}

} // namespace petka::bubbles
