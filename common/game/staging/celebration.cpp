#include "common/game/staging/celebration.h"

#include "common/paint/effects/jolt.h"
#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"

namespace petka {
namespace {

constexpr QRectF kShowArea(-160, -110, 320, 220);
constexpr QPointF kEmblemCentre(0, -22);
constexpr QColor kFestiveGold(0xFF, 0xC9, 0x33);
/// The first moment waits until the mark's stamp has landed.
constexpr double kWaitSeconds = 0.5;

} // namespace

Celebration::Celebration(std::vector<Moment> moments, const std::function<void()>& announce,
                         bool reducedMotion, QWidget& parent)
    : Reel(kShowArea, kWaitSeconds + kMomentSeconds * static_cast<double>(moments.size()), reducedMotion),
      moments_(std::move(moments)) {
    setObjectName("celebration");
    setParent(&parent);
    parent.installEventFilter(this);
    for (std::size_t index = 0; index < moments_.size(); ++index)
        effects().after(
            kWaitSeconds + kMomentSeconds * static_cast<double>(index), [announce](Effects& later) {
                announce();
                later.burst(
                    kEmblemCentre, kFestiveGold,
                    {.shape = Particle::Shape::Star, .count = 22, .speed = 520, .size = 7, .seconds = 0.9});
            });
}

// A layout would take over the parent's own height for its width.
bool Celebration::eventFilter(QObject* /*parent*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void Celebration::paintAt(Canvas& canvas, double seconds) const {
    const double turns = (seconds - kWaitSeconds) / kMomentSeconds;
    const auto index = static_cast<std::size_t>(std::max(0.0, turns));
    if (turns <= 0 || index >= moments_.size())
        return;
    const double t = turns - std::floor(turns);
    const Moment& moment = moments_[index];
    const Posed fading(canvas, {}, {.opacity = std::min({1.0, 8 * t, 8 * (1 - t)})});
    canvas.sprite("shade", {}, kShowArea, [](QPainter& painter) {
        painter.scale(kShowArea.right(), kShowArea.bottom());
        for (int coat = 0; coat < 2; ++coat)
            drawGlow(painter, {}, 1, QColor(20, 12, 40));
    });
    {
        const Posed turning(canvas, kEmblemCentre, {.degrees = 40 * t});
        canvas.sprite("rays", kEmblemCentre, 100,
                      [](QPainter& painter) { drawRays(painter, 100, kFestiveGold); });
    }
    const Posed growing(canvas, {}, {.stretch = QSizeF(1, 1) * popUp(4 * t)});
    canvas.sprite({"moment", index}, {}, kShowArea, [&](QPainter& painter) {
        {
            const Placed emblem(painter, kEmblemCentre - 0.62 * kPictureArea.center(), 0.62);
            moment.emblem(painter);
        }
        const QRectF ribbon(-140, 48, 280, 40);
        Sketch(painter).box(ribbon, kFestiveGold, 12);
        drawFittedText(painter, ribbon.adjusted(8, 2, -8, -2), moment.words(), 22, kOutline, Qt::AlignCenter,
                       QFont::ExtraBold);
    });
}

} // namespace petka
