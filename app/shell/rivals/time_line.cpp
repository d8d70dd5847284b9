#include "app/shell/rivals/time_line.h"

#include "common/game/screens/cup_art.h"
#include "common/paint/drawing.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

namespace petka {
namespace {

constexpr int kTimeLineHeight = 26;
constexpr std::size_t kMostBigScores = 8;
/// A gain is big if it is at least this many times the median gain.
constexpr int kBigScoreFactor = 2;

} // namespace

std::vector<ReplayMark> marksOf(const Replay& replay) {
    std::vector<ReplayMark> marks;
    std::vector<std::pair<int, int>> gains; // the points and the step
    for (std::size_t index = 1; index < replay.track.size(); ++index) {
        const TrackPoint& before = replay.track[index - 1];
        const TrackPoint& now = replay.track[index];
        if (now.hits > before.hits)
            marks.push_back({ReplayMark::Kind::Hit, now.step});
        if (now.score > before.score)
            gains.emplace_back(now.score - before.score, now.step);
    }
    std::ranges::sort(gains, std::greater());
    for (const auto& [gain, step] : std::span(gains).first(std::min(gains.size(), kMostBigScores)))
        if (gain >= kBigScoreFactor * gains[gains.size() / 2].first)
            marks.push_back({ReplayMark::Kind::BigScore, step});
    return marks;
}

TimeLine::TimeLine(const Replay& replay) : marks_(marksOf(replay)) {
    setObjectName("time-line");
    setSpokenName(this, PHRASE("Replays", "Time line"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(kTimeLineHeight);
    setRange(0, replay.steps());
    setSingleStep(stepsInSeconds(5));
    setPageStep(stepsInSeconds(30));
}

QRectF TimeLine::groove() const {
    return QRectF(rect()).adjusted(0.5 * height(), 0.36 * height(), -0.5 * height(), -0.36 * height());
}

void TimeLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bar = groove();
    const double unit = 1.0 * height() / kTimeLineHeight;
    const auto pointAt = [&](int step) {
        return QPointF(bar.left() + bar.width() * step / std::max(1, maximum()), bar.center().y());
    };
    fillRounded(painter, bar, bar.height() / 2, blend(kCupTheme.panel, Qt::white, 0.15));
    fillRounded(painter, {bar.topLeft(), QPointF(pointAt(value()).x(), bar.bottom())}, bar.height() / 2,
                QColor(0x6F86FF));
    for (const ReplayMark& mark : marks_) {
        if (mark.kind == ReplayMark::Kind::Hit)
            drawSymbol(painter, Symbol::Cross, pointAt(mark.step), 9 * unit, QColor(0xFF6B6B));
        else
            painter.fillPath(starPath(pointAt(mark.step), 9 * unit, 4 * unit, 5), kCupTheme.accent);
    }
    if (hasFocus())
        fillRing(painter, pointAt(value()), 10 * unit, 12 * unit, kCupTheme.accent);
    fillCircle(painter, pointAt(value()), 8 * unit, Qt::white);
}

void TimeLine::mousePressEvent(QMouseEvent* event) {
    setSliderDown(true);
    mouseMoveEvent(event);
}

void TimeLine::mouseMoveEvent(QMouseEvent* event) {
    setSliderPosition(qRound(
        maximum() * std::clamp((event->position().x() - groove().left()) / groove().width(), 0.0, 1.0)));
}

void TimeLine::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

// Up and Down are left to the page, which moves the focus with them.
void TimeLine::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore();
    else
        QAbstractSlider::keyPressEvent(event);
}

} // namespace petka
