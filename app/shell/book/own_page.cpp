#include "app/shell/book/own_page.h"

#include "common/paint/faces.h"
#include "common/paint/symbols.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>

namespace petka {
namespace {

/// A grid with a box for each stage, which shows its mark. Each chapter takes a row, or half a row.
class MarkGrid : public QWidget {
public:
    MarkGrid(const Campaign& campaign, MarkSheet marks)
        : campaign_(campaign), marks_(std::move(marks)),
          rowHeight_(std::min(kTallestRow, kTallestGrid / static_cast<int>(campaign.chapters.size()))) {
        setObjectName("marks");
        for (const StageInfo& stage : campaign.stages)
            longest_ = std::max(longest_, static_cast<int>(std::ranges::count(campaign.stages, stage.chapter,
                                                                              &StageInfo::chapter)));
        setFixedHeight(rowHeight_ * ((static_cast<int>(campaign.chapters.size()) - 1) / chaptersInRow() + 1) +
                       2);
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
        const double boxWidth = (width() / zoom - 2) / (longest_ * chaptersInRow());
        int index = 0; // the stage's index in its chapter
        for (int stage = 0; stage < marks_.size(); ++stage, ++index) {
            const int chapter = campaign_.stages[stage].chapter;
            if (stage > 0 && campaign_.stages[stage - 1].chapter != chapter)
                index = 0;
            const int row = (chapter - 1) / chaptersInRow();
            const int half = (chapter - 1) % chaptersInRow();
            const QRectF box(1 + (half * longest_ + index) * boxWidth, 1 + row * rowHeight_, boxWidth,
                             rowHeight_);
            painter.setPen(QPen(QColor(0xA9BBDD), 0.8));
            painter.setBrush(marks_.isOpen(stage) ? Qt::white : QColor(0xEFEDE6));
            painter.drawRect(box);
            if (marks_.mark(stage) != kNoMark)
                drawMark(painter, marks_.mark(stage), box.center(), rowHeight_ / 3.0);
        }
    }

private:
    /// Two short chapters share a row, which leaves space for the statistics below.
    int chaptersInRow() const { return longest_ <= 5 ? 2 : 1; }

    static constexpr int kTallestRow = 21;
    static constexpr int kTallestGrid = 160;

    const Campaign& campaign_;
    MarkSheet marks_;
    int rowHeight_;
    int longest_ = 1; ///< the number of stages in the longest chapter
};

QLayout* rowsOf(const StatisticGroup& group) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(4);
    int index = 0;
    for (const Statistic& row : group.rows) {
        QWidget* caption = row.picture ? static_cast<QWidget*>(new PictureView(row.picture, 22))
                                       : captioned(makeLabel("small"), row.caption);
        QLabel* value = captioned(makeLabel("value"), row.value);
        if (row.picture)
            setSpokenName(caption, row.caption);
        if (group.sideBySide) {
            grid->addWidget(caption, 0, index, row.picture ? Qt::Alignment() : Qt::AlignHCenter);
            grid->addWidget(value, 1, index, Qt::AlignHCenter);
            grid->setColumnStretch(index, 1);
        } else {
            grid->addWidget(caption, index, 0);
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
        [face = player.face()](QPainter& painter) { drawFace(painter, face, kPictureArea.center(), 88); },
        40);
    photo->setFixedWidth(40);
    auto* row = makeLayout<QHBoxLayout>(heading, 10, {4, 0, 0, 0});
    row->addWidget(photo);
    row->addWidget(captioned(makeNameLabel("heading"), [player] { return shownName(player.name()); }));
    return heading;
}

QWidget* makeOwnPage(const GameInfo& game, const PlayerProfile& player) {
    auto* page = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(page, 1, {6, 0, 6, 0});
    const auto addHeading = [column](const Text& words) {
        column->addWidget(captioned(makeLabel("section"), words));
    };
    if (game.hasCampaign()) {
        const MarkSheet marks = game.marks(player.values());
        addHeading([&game, marks] { return game.titleOfAllStages()() + "  ·  " + passedOfAll(marks); });
        column->addWidget(new MarkGrid(game.campaign, marks));
        column->addLayout(
            rowsOf({{}, {{PHRASE("Records", "Average mark"), [marks] { return averageMark(marks); }}}}));
    }
    for (const StatisticGroup& group : game.statistics(game, player)) {
        addHeading(group.heading);
        column->addLayout(rowsOf(group));
    }
    return page;
}

} // namespace petka
