#include "common/game/screens/measure_bar.h"

#include "common/game/screens/cup_art.h"
#include "common/game/screens/twist_art.h"
#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

#include <QPainter>

namespace petka {

namespace {

constexpr int kMeasureBarHeight = 44;
constexpr int kCountedSeconds = 5;

void fillDial(QPainter& painter, QPointF centre, double radius, double share, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPie(squareAround(centre, radius), 90 * 16, qRound(-360 * 16 * share));
}

} // namespace

// The game follows the pointer across the bar, which passes its moves on only if it tracks them.
MeasureBar::MeasureBar() {
    setObjectName("measure-bar");
    setFixedHeight(kMeasureBarHeight);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
}

void MeasureBar::setStage(const StageInfo& stage) {
    conditions_ = stage.file != nullptr ? stage.file->conditions : Conditions();
    order_ = stage.mode.detail;
    reading_ = {};
    setVisible(conditions_.measure || !conditions_.twists.empty());
    update();
}

bool MeasureBar::display(const AnyRound& round) {
    if (isHidden())
        return false;
    const int steps = round.status().steps;
    Reading now{.figure = {},
                .hiccupTwelfths =
                    conditions_.has(Twist::Hiccups) ? 12 * (steps % kHiccupSteps) / kHiccupSteps : 0};
    if (const std::optional<Measure>& measure = conditions_.measure) {
        QStringList figures;
        for (const SideResult& side : round.result().sides)
            figures << meritInWords(*measure, side.merit);
        now.figure = figures.join(" : ");
        if (measure->target > 0 && measure->kind == Measure::Kind::Most)
            now.figure += QString(" / %1").arg(measure->target);
        now.seconds = secondsOnClock((conditions_.limitSteps() - steps) / conditions_.speed());
    }
    if (now != reading_)
        update();
    return std::exchange(reading_, now).seconds > now.seconds && now.seconds > 0 &&
           now.seconds <= kCountedSeconds;
}

void MeasureBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), kCupTheme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = height() / static_cast<double>(kMeasureBarHeight);
    painter.scale(zoom, zoom);
    QRectF rest(8, 0, width() / zoom - 16, kMeasureBarHeight);
    for (const Twist twist : conditions_.twists) {
        const QPointF centre(rest.left() + 19, rest.center().y());
        if (twist == Twist::Hiccups)
            fillDial(painter, centre, 21, (reading_.hiccupTwelfths + 1) / 12.0, kCupTheme.accent);
        drawTwist(painter, twist, centre, 16);
        rest.setLeft(rest.left() + 42);
    }
    if (const std::optional<Measure>& measure = conditions_.measure) {
        paintClock(painter, {rest.right() - 76, 0, 76, kMeasureBarHeight}, measure->seconds);
        const QRectF plate(rest.right() - 206, 5, 120, kMeasureBarHeight - 10);
        fillRounded(painter, plate, 12, kCupTheme.accent);
        drawFittedText(painter, plate.adjusted(6, -2, -6, 2), reading_.figure, 25, kCupTheme.backdrop);
        rest.setRight(plate.left() - 8);
    }
    drawFittedText(painter, rest.adjusted(4, 0, 0, 0), order_(), 20, Qt::white,
                   Qt::AlignLeft | Qt::AlignVCenter);
}

void MeasureBar::paintClock(QPainter& painter, const QRectF& area, int fullSeconds) const {
    const QColor colour = reading_.seconds <= kCountedSeconds ? QColor(0xFF6B6B) : QColor(Qt::white);
    const QPointF dial(area.left() + 16, area.center().y());
    fillRing(painter, dial, 13, 15, colour);
    fillDial(painter, dial, 11, static_cast<double>(reading_.seconds) / fullSeconds, colour);
    drawFittedText(painter, area.adjusted(34, 0, 0, 0), QString::number(reading_.seconds), 25, colour);
}

} // namespace petka
