#include "app/shell/book/own_page.h"

#include "app/shell/book/book_theme.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>

namespace petka {
namespace {

/// A ruled box for each stage, with its mark in red ink. Each chapter is a row.
class MarkGrid : public QWidget {
public:
    MarkGrid(const Campaign& campaign, MarkSheet marks)
        : campaign_(campaign), marks_(std::move(marks)),
          rowHeight_(std::min(kTallestRow, kTallestGrid / static_cast<int>(campaign.chapters.size()))) {
        setObjectName("marks");
        setFixedHeight(rowHeight_ * static_cast<int>(campaign.chapters.size()) + 2);
        setSpokenName(this, PHRASE("Records", "Marks"));
        QStringList spoken;
        for (int stage = 0; stage < marks_.size(); ++stage)
            if (marks_.mark(stage) != kNoMark)
                spoken << QString("%1: %2").arg(stage + 1).arg(marks_.mark(stage));
        setAccessibleDescription(spoken.join(", "));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double zoom = zoomOf(*this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(zoom, zoom);
        double longest = 1;
        for (const StageInfo& stage : campaign_.stages)
            longest = std::max(longest, static_cast<double>(std::ranges::count(
                                            campaign_.stages, stage.chapter, &StageInfo::chapter)));
        const double boxWidth = (width() / zoom - 2) / longest;
        int column = 0;
        for (int stage = 0; stage < marks_.size(); ++stage, ++column) {
            const int chapter = campaign_.stages[stage].chapter;
            if (stage > 0 && campaign_.stages[stage - 1].chapter != chapter)
                column = 0;
            const QRectF box(1 + column * boxWidth, 1 + (chapter - 1) * rowHeight_, boxWidth, rowHeight_);
            painter.setPen(QPen(QColor(0xA9BBDD), 0.8));
            painter.setBrush(marks_.isOpen(stage) ? Qt::white : QColor(0xEFEDE6));
            painter.drawRect(box);
            if (marks_.mark(stage) != kNoMark)
                drawMark(painter, marks_.mark(stage), box.center(), rowHeight_ / 3.0);
        }
    }

private:
    static constexpr int kTallestRow = 21;
    static constexpr int kTallestGrid = 160;

    const Campaign& campaign_;
    MarkSheet marks_;
    int rowHeight_;
};

QLayout* rowsOf(const std::vector<Statistic>& rows) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(4);
    int index = 0;
    for (const Statistic& row : rows) {
        QLabel* value = captioned(makeLabel("value"), row.value);
        if (row.picture) {
            auto* picture = new PictureView(row.picture, 26);
            setSpokenName(picture, row.caption);
            grid->addWidget(picture, 0, index);
            grid->addWidget(value, 1, index, Qt::AlignHCenter);
            grid->setColumnStretch(index, 1);
        } else {
            grid->addWidget(captioned(makeLabel("small"), row.caption), index, 0);
            grid->addWidget(value, index, 1, Qt::AlignRight);
        }
        ++index;
    }
    return grid;
}

} // namespace

QWidget* makeOwnHeading(const PlayerProfile& player) {
    auto* heading = new QWidget;
    auto* photo = new PictureView(
        [face = player.face()](QPainter& painter) {
            drawFace(painter, face, QRectF({}, kPictureSize).center(), 88);
        },
        40);
    photo->setFixedWidth(40);
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(4, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(photo);
    row->addWidget(captioned(makeNameLabel("heading"), [player] { return shownName(player.name()); }));
    return heading;
}

QWidget* makeOwnPage(const GameInfo& game, const PlayerProfile& player) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 0, 6, 0);
    column->setSpacing(1);
    const auto addHeading = [column](const Text& words) {
        column->addSpacing(3);
        column->addWidget(captioned(makeLabel("section"), words));
    };
    if (game.hasCampaign()) {
        const MarkSheet marks = game.marks(player.values());
        addHeading([&game, marks] { return game.campaign.title() + "  ·  " + passedOfAll(marks); });
        column->addWidget(new MarkGrid(game.campaign, marks));
        column->addLayout(
            rowsOf({{PHRASE("Records", "Average mark"), [marks] { return averageMark(marks); }}}));
    }
    for (const StatisticGroup& group : game.statistics(game, player)) {
        addHeading(group.heading);
        column->addLayout(rowsOf(group.rows));
    }
    return page;
}

} // namespace petka
