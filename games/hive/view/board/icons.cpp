#include "games/hive/view/board/icons.h"

#include "common/paint/drawing.h"
#include "games/hive/view/board/art.h"

namespace petka::hive {
namespace {

void drawIcon(QPainter& painter, Icon icon) {
    painter.setPen(roundPen(kBrown, 3.2));
    switch (icon) {
    case Icon::Bee:
        painter.setPen(Qt::NoPen);
        drawInsect(painter, kIconRadius);
        break;
    case Icon::OneSolution:
        drawPolygon(painter, hexagon({}, 18), kOrange);
        painter.strokePath(Path({-5, -4}).lines({{1.5, -9}, {1.5, 9}}), roundPen(kBrown, 4.5));
        break;
    case Icon::Pencil:
        drawShape(painter, polygonPath({{-16, 16}, {-13, 4}, {8, -17}, {17, -8}, {-4, 13}}), kOrange);
        drawShape(painter, polygonPath({{-16, 16}, {-13, 4}, {-4, 13}}), kPaper);
        break;
    case Icon::Bin:
        drawShape(painter, polygonPath({{-11, -9}, {11, -9}, {9, 15}, {-9, 15}}), kPaper);
        painter.strokePath(
            Path({-15, -9}).line({15, -9}).jump({-5, -9}).lines({{-4, -15}, {4, -15}, {5, -9}}),
            painter.pen());
        for (const double x : {-3.5, 3.5})
            painter.drawLine(QLineF(x, -2, x, 8));
        break;
    case Icon::Sheets:
        drawBox(painter, {-15, -17, 21, 25}, 3, kOrange);
        drawBox(painter, {-6, -8, 21, 25}, 3, kPaper);
        break;
    case Icon::Calendar:
        drawBox(painter, {-16, -13, 32, 29}, 3, kPaper);
        drawBox(painter, {-16, -13, 32, 9}, 3, kWarning);
        for (const double x : {-8, 8})
            painter.drawLine(QLineF(x, -18, x, -11));
        fillCircle(painter, {5, 7}, 4, kOrange);
        break;
    }
}

} // namespace

IconDrawing drawingOf(Icon icon) {
    return [icon](QPainter& painter) { drawIcon(painter, icon); };
}

IconDrawing drawingOf(Symbol symbol) {
    return [symbol](QPainter& painter) { drawSymbol(painter, symbol, {}, 0.6 * kIconRadius, kBrown); };
}

void setIcon(QAbstractButton& button, Icon icon) {
    // The icon is wider than its picture, to leave a gap before the text.
    static constexpr QSize kSize{23, 20};
    constexpr int kLargestZoom = 6;
    button.setIcon(renderIcon(kSize * kLargestZoom, [icon](QPainter& painter) {
        const double half = kSize.height() * kLargestZoom / 2.0;
        const Placed placed(painter, {half, half}, half / kIconRadius);
        drawIcon(painter, icon);
    }));
    button.setIconSize(kSize);
}

IconButton::IconButton(const Theme& theme, const Text& name, IconDrawing drawing)
    : Tile(theme), drawing_(std::move(drawing)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    whenTranslated(this, [this, name] {
        setText(name());
        setToolTip(name());
    });
}

void IconButton::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 10, QColor(isChecked() ? 0xFFB733 : 0xFBE9A0));
    if (isChecked()) {
        painter.setPen(QPen(kBrown, 2));
        painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), 9, 9);
    }
    // While a card is open the whole screen is disabled, which is no reason to fade.
    painter.setOpacity(isEnabledTo(parentWidget()) ? 1 : 0.35);
    painter.setPen(Qt::NoPen);
    painter.translate(face.center());
    drawing_(painter);
}

} // namespace petka::hive
