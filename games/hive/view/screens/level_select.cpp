#include "games/hive/view/screens/level_select.h"

#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"
#include "games/hive/model/making/books.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/words.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace petka::hive {
namespace {

constexpr int kLevelsPerRow = 10;
constexpr int kHeadingHeight = 62;
constexpr int kFootHeight = 34;

CellSet levelComb() {
    CellSet comb;
    for (int index = 0; index < kLevelsInBook; ++index)
        comb.add({index / kLevelsPerRow, index % kLevelsPerRow});
    return comb;
}

CombGeometry levelGeometry(const QWidget& page) {
    return {levelComb(), page.rect() - QMargins(10, kHeadingHeight, 10, kFootHeight + 8) * zoomOf(page),
            static_cast<double>(page.height())};
}

class LevelCell : public PaintedButton {
public:
    LevelCell(int number, const MarkSheet& marks, QWidget* parent)
        : PaintedButton(parent), number_(number), marks_(marks) {
        setText(QString::number(number));
        setFocusPolicy(Qt::ClickFocus);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        setMask(hexagon(QRectF(rect()).center(), height() / 2.0).toPolygon());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Placed placed(painter, QRectF(rect()).center(), height() / 200.0);
        const int mark = marks_.mark(number_ - 1);
        const bool open = isEnabledTo(parentWidget());
        if (mark != kNoMark) {
            drawHoney(painter, 100);
        } else if (open) {
            painter.setPen(Qt::NoPen);
            drawPolygon(painter, hexagon({}, 86), 0x7A4200);
        }
        if (hasFocus() || (open && underMouse())) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(roundPen(mark == kNoMark ? kOrange : kBrown, hasFocus() ? 12 : 6));
            painter.drawPolygon(hexagon({}, 86));
        }
        const bool starred = mark == kTopMark;
        const QColor unpassed = open ? QColor(Qt::white) : QColor(0xB8A070);
        drawFittedText(painter, squareAround({0, starred ? -12.0 : 0.0}, 62), text(), 60,
                       mark == kNoMark ? unpassed : kBrown);
        if (starred)
            painter.fillPath(starPath({0, 44}, 24, 10, 5), Qt::white);
    }

private:
    int number_;
    const MarkSheet& marks_;
};

} // namespace

LevelSelect::LevelSelect(const Theme& theme) : marks_(std::vector<MarkSheet::Row>(kLevelsInBook)) {
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeTopRow(theme, this, [this] { emit backRequested(); }));
    layout->addStretch();
    layout->addWidget(makeParagraph(PHRASE("Hive", "A star marks a level solved without a hint."), "note"));
    for (int number = 1; number <= kLevelsInBook; ++number) {
        auto* cell = new LevelCell(number, marks_, this);
        setSpokenName(cell, [number] { return Words::tr("Level %1").arg(number); });
        connect(cell, &QAbstractButton::clicked, this, [this, number] { emit chosen(number); });
        cells_ << cell;
    }
}

void LevelSelect::display(const MarkSheet& marks) {
    marks_ = marks;
    for (int index = 0; index < kLevelsInBook; ++index) {
        cells_[index]->setEnabled(marks.isOpen(index));
        cells_[index]->setFocusPolicy(index == marks.suggested() ? Qt::StrongFocus : Qt::ClickFocus);
    }
    setFocusProxy(cells_[marks.suggested()]);
    update();
}

void LevelSelect::resizeEvent(QResizeEvent* /*event*/) {
    const CombGeometry geometry = levelGeometry(*this);
    int index = 0;
    for (const Cell cell : levelComb())
        cells_[index++]->setGeometry(squareAround(geometry.centreOf(cell), geometry.radius()).toRect());
}

void LevelSelect::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawHeading(painter, {width() / 2.0, kHeadingHeight / 2.0 * zoomOf(*this)}, Words::tr("Select Level"),
                38 * zoomOf(*this));
    const CombGeometry geometry = levelGeometry(*this);
    CellSet exposed;
    for (const Cell cell : levelComb())
        if (squareAround(geometry.centreOf(cell), 1.4 * geometry.radius()).intersects(event->rect()))
            exposed.add(cell);
    drawComb(painter, exposed, geometry);
}

void LevelSelect::keyPressEvent(QKeyEvent* event) {
    const std::optional<int> move = gridMove(*event, kLevelsPerRow);
    if (!move) {
        event->ignore();
        return;
    }
    int next = std::max(0, static_cast<int>(cells_.indexOf(focusWidget())) + *move);
    while (!marks_.isOpen(next))
        --next;
    cells_[next]->setFocus();
}

} // namespace petka::hive
