#include "common/game/cards/gesture_row.h"

#include "common/input/gamepads.h"
#include "common/paint/drawing.h"
#include "common/paint/sketch.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>

namespace petka {
namespace {

/// A light stays on this long, so that a tap can be seen and nothing flashes more than three times a second.
constexpr double kLitSeconds = 0.35;
constexpr double kGestureNameHeight = 23;
constexpr double kCapHeight = 32;
constexpr double kCapGap = 3;
constexpr double kMouseWidth = 62;
constexpr QColor kLight(0xFF, 0xC9, 0x33);
constexpr QColor kCapInk(0x22, 0x26, 0x36);

} // namespace

GestureRow::GestureRow(const Theme& theme, const KeyMap& keys, Gesture gesture)
    : theme_(theme), keys_(keys), gesture_(std::move(gesture)), keySeconds_(gesture_.controls.size()) {
    setObjectName("gesture");
    whenTranslated(this, [this] {
        setAccessibleName(gesture_.name());
        setAccessibleDescription(caps().join(' '));
    });
    connect(&Gamepads::all(), &Gamepads::changed, this, qOverload<>(&QWidget::update));
}

QStringList GestureRow::caps() const {
    QStringList caps;
    for (const QString& id : gesture_.controls)
        caps << (Gamepads::all().inUse() && keys_.padButtonsOf(id).empty() ? QString()
                                                                           : keys_.labels(id).value(0));
    return caps;
}

double GestureRow::capWidth(const QString& cap) const {
    return cap.isEmpty() ? 0 : std::max(kCapHeight, textWidth(cap, 14 * textScaleOf(*this)) + 16);
}

// A key also lights the mouse, to show that the mouse can do the same.
void GestureRow::follow(const Handling& handling, double seconds) {
    bool used = (gesture_.mouse == MouseUse::Move && handling.movesPointer) ||
                (gesture_.mouse == MouseUse::LeftButton && handling.clicks);
    const auto shine = [&](double& left, bool lit) {
        const bool wasLit = left > 0;
        left = lit ? kLitSeconds : left - seconds;
        if (wasLit != (left > 0))
            update();
    };
    for (qsizetype index = 0; index < keySeconds_.size(); ++index) {
        const bool down = handling.controls.contains(gesture_.controls[index]);
        shine(keySeconds_[index], down);
        used = used || down;
    }
    shine(mouseSeconds_, used);
}

QSize GestureRow::sizeHint() const {
    double width = kMouseWidth;
    for (const QString& cap : caps())
        width += capWidth(cap) + kCapGap;
    return (QSizeF(width + 12, kGestureNameHeight * textScaleOf(*this) + kCapHeight + 14) * zoomOf(*this))
        .toSize();
}

void GestureRow::paintMouse(QPainter& painter, QPointF centre) const {
    const Placed placed(painter, centre);
    const Sketch sketch(painter, kCapInk, 1.6);
    const QColor mark = isLit() ? kLight : QColor(0xE5484D);
    const MouseUse use = gesture_.mouse;
    const QColor shell = use == MouseUse::Move && isLit() ? kLight : kPaper;
    sketch.box({-12, -17, 24, 34}, shell, 11);
    for (const double side : {-1, 1}) {
        const bool marked = use == (side < 0 ? MouseUse::LeftButton : MouseUse::RightButton);
        sketch.shape(
            Path({0, -17}).arc({12 * side, -17}, {12 * side, -5}).lines({{12 * side, -1}, {0, -1}}).closed(),
            marked ? mark : shell);
        if (use == MouseUse::Move)
            drawSymbol(painter, side < 0 ? Symbol::Previous : Symbol::Next, {21 * side, 0}, 7, theme_.ink);
    }
    if (use == MouseUse::Wheel)
        sketch.box({-4, -16, 8, 15}, mark, 3.5);
}

void GestureRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoomOf(*this), zoomOf(*this));
    const QRectF area({}, QSizeF(size()) / zoomOf(*this));
    const double scale = textScaleOf(*this);
    fillRounded(painter, area, 10, isLit() ? blend(theme_.raised(), kLight, 0.25) : theme_.raised());
    const double line = kGestureNameHeight * scale;
    drawSymbol(painter, gesture_.symbol, {10 + 0.4 * line, 2 + line / 2}, 0.38 * line, theme_.ink);
    drawFittedText(painter, {12 + line, 2, area.width() - 20 - line, line}, gesture_.name(), 14 * scale,
                   theme_.ink, Qt::AlignLeft | Qt::AlignVCenter);
    const double middle = area.bottom() - kCapHeight / 2 - 7;
    const bool byPad = Gamepads::all().inUse();
    if (!byPad)
        paintMouse(painter, {area.right() - kMouseWidth / 2, middle});
    const Sketch sketch(painter, kCapInk, 1.6);
    double left = 9;
    // A pad does with a stick whatever it has no buttons for.
    if (byPad && caps().join(QString()).isEmpty()) {
        sketch.disc({left + kCapHeight / 2, middle}, kCapHeight / 2, QColor(0xB9C0D0));
        sketch.disc({left + kCapHeight / 2 + (isLit() ? 5 : 0), middle}, 10, isLit() ? kLight : kPaper);
    }
    for (qsizetype index = 0; const QString& cap : caps()) {
        const bool down = keySeconds_[index++] > 0;
        if (cap.isEmpty())
            continue;
        const QRectF key(left, middle - kCapHeight / 2, capWidth(cap), kCapHeight);
        const QRectF top = key.adjusted(0, down ? 3 : 0, 0, down ? 0 : -3);
        const double radius = byPad ? 14 : 6;
        sketch.box(key.adjusted(0, 3, 0, 0), QColor(0xB9C0D0), radius);
        sketch.box(top, down ? kLight : kPaper, radius);
        drawFittedText(painter, top, cap, 14 * scale, kCapInk);
        left = key.right() + kCapGap;
    }
}

QLayout* makeGestureRows(const Theme& theme, const KeyMap& keys, const std::vector<Gesture>& gestures,
                         int columns) {
    auto* grid = makeLayout<QGridLayout>(nullptr, 6);
    // Each row spans two of the grid's columns, so that a last line that is not full can be centred.
    const auto count = static_cast<int>(gestures.size());
    for (int column = 0; column < 2 * columns; ++column)
        grid->setColumnStretch(column, 1);
    for (int index = 0; index < count; ++index) {
        const int indent = index / columns < count / columns ? 0 : columns - count % columns;
        grid->addWidget(new GestureRow(theme, keys, gestures[index]), index / columns,
                        indent + 2 * (index % columns), 1, 2);
    }
    return grid;
}

} // namespace petka
