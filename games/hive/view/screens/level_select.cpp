#include "games/hive/view/screens/level_select.h"

#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"
#include "games/hive/model/generator.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/progress.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace petka::hive {
namespace {

constexpr int kLevelsPerRow = 10;
constexpr int kHeadingHeight = 62;
constexpr int kFootHeight = 34;

CellSet levelComb() {
    CellSet comb;
    for (int index = 0; index < kCampaignLevels; ++index)
        comb.add({index / kLevelsPerRow, index % kLevelsPerRow});
    return comb;
}

CombGeometry levelGeometry(const QWidget& page) {
    return {levelComb(), page.rect().adjusted(10, kHeadingHeight, -10, -kFootHeight - 8), 70};
}

class LevelCell : public QAbstractButton {
public:
    LevelCell(int number, const Profile& profile, QWidget* parent)
        : QAbstractButton(parent), number_(number), profile_(profile) {
        setText(QString::number(number));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::ClickFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        setMask(hexagon(QRectF(rect()).center(), height() / 2.0).toPolygon());
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (pressesButton(*event))
            click();
        else
            event->ignore();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Placed placed(painter, QRectF(rect()).center(), height() / 200.0);
        const progress::Mark mark = progress::markOf(profile_, number_);
        const bool open = isEnabledTo(parentWidget());
        if (mark != progress::Mark::None) {
            drawHoney(painter, 100);
        } else if (open) {
            painter.setBrush(QColor(0x7A4200));
            painter.setPen(Qt::NoPen);
            painter.drawPolygon(hexagon({}, 86));
        }
        if (hasFocus() || (open && underMouse())) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(roundPen(mark == progress::Mark::None ? kOrange : kBrown, hasFocus() ? 12 : 6));
            painter.drawPolygon(hexagon({}, 86));
        }
        const bool starred = mark == progress::Mark::Unhinted;
        const QColor unpassed = open ? QColor(Qt::white) : QColor(0xB8A070);
        drawFittedText(painter, squareAround({0, starred ? -12.0 : 0.0}, 62), text(), 60,
                       mark == progress::Mark::None ? unpassed : kBrown);
        if (starred)
            painter.fillPath(starPath({0, 44}, 24, 10, 5), Qt::white);
    }

private:
    int number_;
    const Profile& profile_;
};

} // namespace

LevelSelect::LevelSelect(const Profile& profile) : profile_(profile) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new WordButton(PHRASE("Hive", "BACK"), 22, [this] { emit backRequested(); }), 0,
                      Qt::AlignLeft);
    layout->addStretch();
    layout->addWidget(makeParagraph(PHRASE("Hive", "A star marks a level solved without a hint."), "note"));
    for (int number = 1; number <= kCampaignLevels; ++number) {
        auto* cell = new LevelCell(number, profile, this);
        setSpokenName(cell, [number] { return Words::tr("Level %1").arg(number); });
        connect(cell, &QAbstractButton::clicked, this, [this, number] { emit chosen(number); });
        cells_ << cell;
    }
}

void LevelSelect::refresh() {
    const int open = progress::openLevels(profile_);
    for (int index = 0; index < kCampaignLevels; ++index) {
        cells_[index]->setEnabled(index < open);
        cells_[index]->setFocusPolicy(index == open - 1 ? Qt::StrongFocus : Qt::ClickFocus);
    }
    setFocusProxy(cells_[open - 1]);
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
    drawLettering(painter, {width() / 2.0, kHeadingHeight / 2.0}, Words::tr("Select Level"), 38);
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
    const qsizetype next = cells_.indexOf(focusWidget()) + *move;
    cells_[std::clamp<qsizetype>(next, 0, progress::openLevels(profile_) - 1)]->setFocus();
}

} // namespace petka::hive
