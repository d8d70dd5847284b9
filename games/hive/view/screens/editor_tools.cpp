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
constexpr int kIconPixels = 42;
/// Icons are rendered at this radius, which is large enough for any zoom.
constexpr double kIconRadius = 1.5 * kIconPixels;

QPushButton* makeIconButton(const Text& name, const std::function<void(QPainter&)>& drawing) {
    const int side = qRound(2 * kIconRadius);
    const QPixmap picture = renderIcon({side, side}, [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.translate(kIconRadius, kIconRadius);
        drawing(painter);
    });
    auto* button = new QPushButton(picture, {});
    button->setIconSize({kIconPixels, kIconPixels});
    button->setStyleSheet("QPushButton { padding: 0; }");
    button->setFocusPolicy(Qt::TabFocus);
    whenTranslated(button, [button, name] {
        button->setAccessibleName(name());
        button->setToolTip(name());
    });
    return button;
}

void drawMirrorIcon(QPainter& painter) {
    painter.setPen(roundPen(kBrown, 5));
    for (const double side : {-1, 1})
        drawShape(painter, polygonPath({{13 * side, -36}, {52 * side, 36}, {13 * side, 36}}),
                  side < 0 ? kOrange : QColor(Qt::white));
    for (int dash = -2; dash <= 2; ++dash)
        painter.drawLine(QPointF(0, 22 * dash - 5), QPointF(0, 22 * dash + 5));
}

} // namespace

BeePalette::BeePalette(const std::function<void(Bee)>& add) {
    auto* grid = makeLayout<QGridLayout>(this, 3);
    for (int index = 0; index < Bee::kKinds; ++index) {
        buttons_ << makeIconButton([index] { return Words::tr("Add this bee (key %1)").arg(index + 1); },
                                   [index](QPainter& painter) {
                                       drawFittedText(painter, {-kIconRadius, -kIconRadius - 6, 26, 48},
                                                      QString::number(index + 1), 32, kBrown);
                                       drawBee(painter, kBeesByDigit[index], 1.08 * kIconRadius);
                                   });
        connect(buttons_.last(), &QPushButton::clicked, this, [add, index] { add(kBeesByDigit[index]); });
        grid->addWidget(buttons_.last(), index / 4, index % 4);
    }
}

BrushBar::BrushBar() : mirror_(makeIconButton(PHRASE("Hive", "Mirror drawing"), drawMirrorIcon)) {
    auto* column = makeLayout<QVBoxLayout>(this, 3);
    column->addStretch(2);
    for (int brush = 0; brush < kBrushes; ++brush) {
        const auto kind = static_cast<CellKind>(brush);
        QPushButton* button =
            makeIconButton([kind] { return nameOf(kind); },
                           [kind](QPainter& painter) { drawLoneCell(painter, {kind}, 0.92 * kIconRadius); });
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
    connect(mirror_, &QPushButton::toggled, this, &BrushBar::changed);
}

void BrushBar::chooseNextBrush() {
    brushes_.button((brushes_.checkedId() + 1) % kBrushes)->click();
}

} // namespace petka::hive
