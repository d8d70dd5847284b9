#include "games/hive/view/screens/editor_tools.h"

#include "common/paint/drawing.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/advice.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace petka::hive {
namespace {

constexpr std::array<Bee, Bee::kKinds> kBeesByDigit{{{Bee::kLevel},
                                                     {Bee::kFalling},
                                                     {Bee::kRising},
                                                     {Bee::kLevel | Bee::kFalling},
                                                     {Bee::kLevel | Bee::kRising},
                                                     {Bee::kFalling | Bee::kRising},
                                                     {Bee::kLevel | Bee::kFalling | Bee::kRising}}};
constexpr int kBrushes = static_cast<int>(CellKind::Hole);

void drawMirrorIcon(QPainter& painter) {
    painter.scale(kIconRadius / 66, kIconRadius / 66);
    painter.setPen(roundPen(kBrown, 5));
    for (const double side : {-1, 1})
        drawShape(painter, polygonPath({{13 * side, -36}, {52 * side, 36}, {13 * side, 36}}),
                  side < 0 ? kOrange : QColor(Qt::white));
    for (int dash = -2; dash <= 2; ++dash)
        painter.drawLine(QPointF(0, 22 * dash - 5), QPointF(0, 22 * dash + 5));
}

} // namespace

BeePalette::BeePalette(const Theme& theme, const std::function<void(Bee)>& add) {
    auto* grid = makeLayout<QGridLayout>(this, 0);
    for (int index = 0; index < Bee::kKinds; ++index) {
        const auto drawing = [index](QPainter& painter) {
            drawFittedText(painter, {-kIconRadius + 1, -kIconRadius - 1, 10, 17}, QString::number(index + 1),
                           12, kBrown);
            drawBee(painter, kBeesByDigit[index], 1.08 * kIconRadius);
        };
        buttons_ << new IconButton(
            theme, [index] { return Words::tr("Add this bee (key %1)").arg(index + 1); }, drawing);
        connect(buttons_.last(), &QAbstractButton::clicked, this, [add, index] { add(kBeesByDigit[index]); });
        grid->addWidget(buttons_.last(), index / 4, index % 4);
    }
}

void BeePalette::setUsable(bool usable) {
    for (QAbstractButton* button : std::as_const(buttons_))
        button->setEnabled(usable);
}

BrushBar::BrushBar(const Theme& theme)
    : mirror_(new IconButton(theme, PHRASE("Hive", "Mirror drawing"), drawMirrorIcon)) {
    auto* column = makeLayout<QVBoxLayout>(this, 0);
    column->addStretch(2);
    for (int brush = 0; brush < kBrushes; ++brush) {
        const auto kind = static_cast<CellKind>(brush);
        auto* button = new IconButton(
            theme, [kind] { return nameOf(kind); },
            [kind](QPainter& painter) { drawLoneCell(painter, {kind}, 0.85 * kIconRadius); });
        button->setCheckable(true);
        button->setChecked(kind == CellKind::Plain);
        brushes_.addButton(button, brush);
        column->addWidget(button);
    }
    mirror_->setCheckable(true);
    column->addSpacing(14);
    column->addWidget(mirror_);
    column->addStretch(1);
    connect(&brushes_, &QButtonGroup::idClicked, this, &BrushBar::changed);
    connect(mirror_, &QAbstractButton::toggled, this, &BrushBar::changed);
}

void BrushBar::chooseNextBrush() {
    brushes_.button((brushes_.checkedId() + 1) % kBrushes)->click();
}

} // namespace petka::hive
