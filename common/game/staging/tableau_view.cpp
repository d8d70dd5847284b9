#include "common/game/staging/tableau_view.h"

#include "common/paint/effects/jolt.h"
#include "common/paint/scenery.h"

namespace petka {
namespace {

constexpr double kMovingSeconds = 10;
/// All props have begun to come in after this long, however many they are.
constexpr double kEnteringSeconds = 1.5;

Posture postureOf(const Prop& prop, double seconds, double phase) {
    const double swing = std::sin(2.6 * seconds + phase);
    Posture posture;
    switch (prop.motion) {
    case Prop::Motion::Still: break;
    case Prop::Motion::Breathe: posture.offset.ry() = 2.5 + 2.5 * swing; break;
    case Prop::Motion::Hover: posture.offset = {3 * std::cos(1.7 * seconds + phase), 7 * swing}; break;
    case Prop::Motion::Rock: posture.degrees = 6 * swing; break;
    case Prop::Motion::Shiver: posture.offset.rx() = 2.5 * std::sin(40 * seconds); break;
    case Prop::Motion::Toss:
        posture.offset.ry() = -60 * std::abs(swing);
        posture.degrees = 25 * swing;
        break;
    }
    if (prop.from.isNull())
        posture.stretch *= popUp(seconds / 0.5);
    else
        posture.offset += prop.from * (1 - easeOut(seconds / 0.9));
    return posture;
}

} // namespace

TableauView::TableauView(Tableau tableau, int height, bool reducedMotion)
    : Reel(kScene, kMovingSeconds, reducedMotion), tableau_(std::move(tableau)) {
    setObjectName("tableau");
    setFixedSize(qRound(height * kScene.width() / kScene.height()), height);
}

void TableauView::throwConfetti() {
    for (const double delay : {0.3, 2.3, 4.3})
        effects().after(delay, [](Effects& later) { later.confetti(kScene); });
}

void TableauView::paintAt(Canvas& canvas, double seconds) const {
    canvas.sprite("backdrop", {}, kScene, [&](QPainter& painter) {
        painter.scale(kScene.width() / kPictureSize.width(), kScene.height() / kPictureSize.height());
        tableau_.backdrop(painter);
    });
    const auto count = static_cast<int>(tableau_.props.size());
    for (int index = 0; index < count; ++index) {
        const Prop& prop = tableau_.props[index];
        const double age = seconds - index * std::min(0.45, kEnteringSeconds / count);
        if (age <= 0 && !canvas.reducedMotion())
            continue;
        const Posed posed(canvas, prop.at, postureOf(prop, age, 1.9 * index));
        canvas.sprite({"prop", index}, prop.at, prop.reach * prop.scale, [&](QPainter& painter) {
            painter.scale(prop.scale, prop.scale);
            prop.drawing(painter);
        });
    }
    if (tableau_.drift)
        paintDrift(canvas, kScene, *tableau_.drift, seconds);
}

} // namespace petka
