#include "games/bubbles/view/campaign/stage_hud.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "common/text/text.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/campaign/balloon_art.h"
#include "games/bubbles/view/campaign/thing_art.h"
#include "games/bubbles/view/dart_painter.h"

namespace petka::bubbles {
namespace {

constexpr QRectF kPlate(8, 446, 784, 27);
constexpr double kRowY = kPlate.top() + kPlate.height() / 2;
constexpr QColor kHudGold(0xFF, 0xD9, 0x3B);
constexpr QColor kHudRed(0xFF, 0x4D, 0x5E);

QRectF slot(double left, double width) {
    return {left, kPlate.top(), width, kPlate.height()};
}

QRectF barAt(double left, double width) {
    return {left, kRowY - 5, width, 10};
}

void paintLives(Canvas& canvas, int lives) {
    if (lives > kLives) {
        canvas.sprite("heart", {30, kRowY}, 13, [](QPainter& painter) { drawHeart(painter, 11, kHudRed); });
        paintWords(canvas, slot(48, 50), QString("× %1").arg(lives), 16, Qt::white, Qt::AlignLeft);
        return;
    }
    canvas.sprite({"lives", lives}, {30, kRowY}, {-13, -13, 80, 26}, [lives](QPainter& painter) {
        for (int life = 0; life < kLives; ++life) {
            const Placed placed(painter, {26.0 * life, 0});
            drawHeart(painter, life < lives ? 11 : 6, life < lives ? kHudRed : QColor(0x566078));
        }
    });
}

} // namespace

void StageHud::tell(const Event& event, const StageRound& round, Effects& effects) {
    const QString words = wordsFor(event, round);
    if (words.isEmpty())
        return;
    const bool wave = event.kind == Event::Kind::NextWave;
    const double half = textWidth(words, 20) / 2 + 10;
    const QPointF at(std::clamp(event.at.x.real(), half, kTourAir.right.real() - half),
                     std::clamp(event.at.y.real() - 34, 70.0, 340.0));
    effects.floatText(wave ? QPointF(400, 270) : at, words, 20, Qt::white, kInk);
}

QString StageHud::wordsFor(const Event& event, const StageRound& round) {
    switch (event.kind) {
    case Event::Kind::NextWave: return round.air().boss ? QString() : tr("Wave %1").arg(round.wave());
    case Event::Kind::Hurt: return tr("Ouch!");
    case Event::Kind::FriendPopped: return tr("Not the heart!");
    case Event::Kind::Escaped: return tr("It got away!");
    case Event::Kind::BossOpened: return tr("Now!");
    case Event::Kind::GiftTaken:
        switch (static_cast<Gift::Kind>(event.amount)) {
        case Gift::Kind::Triple: return tr("Triple dart!");
        case Gift::Kind::Freeze: return tr("Freeze!");
        case Gift::Kind::Shield: return tr("Shield!");
        case Gift::Kind::Time: return '+' + tr("%n second(s)", nullptr, kGiftSeconds);
        }
        return {};
    default: return {};
    }
}

void StageHud::paintFigures(Canvas& canvas, const StageRound& round) {
    paintPlate(canvas, kPlate, 13, kInk);
    paintLives(canvas, round.traveller().lives);
    const Conditions& conditions = round.plan().conditions;
    if (!conditions.measure)
        paintProgress(canvas, round);
    if (conditions.showsPoints()) {
        paintWords(canvas, slot(330, 150), points(round.status().score), 16, Qt::white, Qt::AlignRight);
        paintMultiplier(canvas, {504, kRowY - 2}, round.streak().multiplier());
    }
    if (const int steps = round.traveller().tripleSteps; steps > 0) {
        canvas.sprite("small gift", {545, kRowY + 1}, squareAround({}, 16), [](QPainter& painter) {
            painter.scale(0.7, 0.7);
            drawGift(painter, Gift::Kind::Triple);
        });
        paintBar(canvas, barAt(560, 34), static_cast<double>(steps) / kTripleSteps, kHudGold);
    }
    if (!conditions.measure || round.plan().trickShot())
        paintClock(canvas, round);
}

void StageHud::paintProgress(Canvas& canvas, const StageRound& round) {
    if (const std::optional<Boss>& boss = round.air().boss) {
        const int points = boss->kind->weakPoints;
        const double width = 170.0 / points;
        canvas.sprite("boss", {130, kRowY}, squareAround({}, 11), [](QPainter& painter) {
            for (const double radius : {10.0, 7.0, 3.5})
                fillCircle(painter, {}, radius, radius == 7 ? QColor(Qt::white) : kHudRed);
        });
        for (int point = 0; point < points; ++point)
            paintBar(canvas, barAt(148 + width * point, width - 4),
                     points - point - static_cast<double>(boss->hits) / boss->kind->hitsPerWeakPoint,
                     kHudGold);
    } else if (round.plan().trickShot()) {
        const auto left = std::ranges::count_if(round.air().balloons, &TourBalloon::isTarget);
        paintWords(canvas, slot(118, 200), tr("Balloons left: %1").arg(left), 16, Qt::white, Qt::AlignLeft);
    } else {
        paintWords(canvas, slot(118, 200),
                   tr("Wave %1 of %2").arg(round.wave()).arg(round.plan().waves.size()), 16, Qt::white,
                   Qt::AlignLeft);
    }
}

void StageHud::paintClock(Canvas& canvas, const StageRound& round) {
    if (round.plan().trickShot()) {
        paintWords(canvas, slot(610, 168), tr("Darts: %1").arg(round.dartsInHand()), 16, Qt::white,
                   Qt::AlignRight);
        return;
    }
    if (!round.isTimed()) {
        paintWords(canvas, slot(722, 56), minutesAndSeconds(round.status().steps / kStepsPerSecond), 16,
                   Qt::white, Qt::AlignRight);
        return;
    }
    const int seconds = secondsOnClock(round.stepsLeft());
    const QColor colour = round.stepsLeft() <= kLowStageSteps ? kHudRed : QColor(0x4CE07A);
    paintBar(canvas, barAt(610, 110), static_cast<double>(seconds) / round.plan().seconds, colour);
    paintWords(canvas, slot(722, 56), minutesAndSeconds(seconds), 16, colour, Qt::AlignRight);
}

} // namespace petka::bubbles
