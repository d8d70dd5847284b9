#include "common/widgets/stamp_view.h"

#include "common/paint/drawing.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

namespace petka {
namespace {

constexpr int kFallMs = 420;

} // namespace

QString markInWords(int mark, bool aided) {
    return (aided ? PHRASE("Stages", "Mark: %1, with aids") : PHRASE("Stages", "Mark: %1"))().arg(mark);
}

StampView::StampView(int mark, bool aided, bool reducedMotion)
    : mark_(mark), aided_(aided), reducedMotion_(reducedMotion) {
    setObjectName("stamp");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSpokenName(this, [mark, aided] { return markInWords(mark, aided); });
    fall_.setStartValue(1.0);
    fall_.setEndValue(0.0);
    fall_.setEasingCurve(QEasingCurve::InCubic);
    fall_.setDuration(reducedMotion ? 0 : kFallMs);
    connect(&fall_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&fall_, &QVariantAnimation::finished, this, &StampView::landed);
}

void StampView::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(stamped_, true))
        fall_.start();
}

void StampView::paintEvent(QPaintEvent* /*event*/) {
    const double above = reducedMotion_ ? 0 : fall_.currentValue().toDouble();
    const double radius = 0.4 * std::min(width(), height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    fillCircle(painter, {}, 1.12 * radius, kPaper);
    painter.setOpacity(1 - 0.9 * above);
    painter.rotate(-25 * above);
    drawStamp(painter, mark_, {}, radius * (1 + 0.24 * above));
    if (aided_)
        drawAidSign(painter, polar(1.18 * radius, 45), 0.22 * radius);
}

} // namespace petka
