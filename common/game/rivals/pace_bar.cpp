#include "common/game/rivals/pace_bar.h"

#include "common/game/screens/cup_art.h"
#include "common/game/screens/replay_words.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/symbols.h"

namespace petka {
namespace {

constexpr int kPaceBarHeight = 36;
constexpr int kPaceBarNotches = 250;

} // namespace

// The game follows the pointer across the bar, which passes its moves on only if it tracks them.
PaceBar::PaceBar() {
    setObjectName("pace-bar");
    setFixedHeight(kPaceBarHeight);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
}

void PaceBar::setRival(const SharedReplay& rival, Ranking ranking, int ownFace) {
    pace_ = rival ? std::optional(Pace(rival, ranking)) : std::nullopt;
    ownFace_ = ownFace;
    setVisible(pace_.has_value());
    display({});
    update();
}

void PaceBar::display(const TrackPoint& own) {
    if (!pace_)
        return;
    pace_->follow(own);
    const int lead = pace_->lead();
    const QString amount =
        pace_->goesByTime() ? secondsWithTenths(secondsIn(std::abs(lead))) : QString::number(std::abs(lead));
    const Reading now{(lead < 0 ? "−" : "+") + amount, lead < 0, qRound(kPaceBarNotches * pace_->ownShare()),
                      qRound(kPaceBarNotches * pace_->rivalShare())};
    if (std::exchange(reading_, now) == now)
        return;
    setAccessibleName(now.lead);
    update();
}

void PaceBar::displayEnd(const TrackPoint& own) {
    TrackPoint last = own;
    if (pace_ && !pace_->goesByTime())
        last.clockSteps = std::max(own.clockSteps, pace_->rival().track.back().clockSteps);
    display(last);
}

void PaceBar::paintEvent(QPaintEvent* /*event*/) {
    if (!pace_)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), kCupTheme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = height() / static_cast<double>(kPaceBarHeight);
    painter.scale(zoom, zoom);
    const QRectF all(0, 0, width() / zoom, kPaceBarHeight);
    const ReplayHeader& rival = pace_->rival().header;
    drawElidedText(painter, {10, 0, 130, kPaceBarHeight}, namesOfReplay(rival), 16, Qt::white,
                   Qt::AlignLeft | Qt::AlignVCenter);

    const QColor colour = reading_.behind ? QColor(0xFF8A80) : QColor(0x7BE495);
    const QRectF plate(all.right() - 108, 4, 100, kPaceBarHeight - 8);
    fillRounded(painter, plate, 10, colour);
    drawFittedText(painter, plate.adjusted(5, -2, -5, 2), reading_.lead, 19, kCupTheme.backdrop);

    const QRectF track(162, all.center().y() - 4, plate.left() - 204, 8);
    const auto pointAt = [&](int notch) {
        return QPointF(track.left() + track.width() * notch / kPaceBarNotches, all.center().y());
    };
    fillRounded(painter, track, 4, kCupTheme.backdrop);
    fillRounded(painter, {track.topLeft(), QPointF(pointAt(reading_.ownNotch).x(), track.bottom())}, 4,
                colour);
    drawSymbol(painter, Symbol::Flag, {track.right() + 26, all.center().y()}, 10, kCupTheme.accent);
    drawFace(painter, rival.face, pointAt(reading_.rivalNotch), 16);
    fillCircle(painter, pointAt(reading_.ownNotch), 12, colour);
    drawFace(painter, ownFace_, pointAt(reading_.ownNotch), 10);
}

} // namespace petka
