#include "app/shell/book/marks_page.h"

#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/progress.h"
#include "common/widgets/stamp_view.h"

#include <QGridLayout>

namespace petka {
namespace {

constexpr int kMostMarksOnLeaf = 30;
constexpr int kMostMarkColumns = 6;
constexpr int kUsualMarkColumns = 5;
constexpr int kChapterHeadingHeight = 42;

struct MarkBox {
    int number;
    int mark;
    bool aided;
    bool open;

    QString spoken() const {
        return QString::number(number) + ". " +
               (mark == kNoMark ? PHRASE("Stages", "Not passed yet")() : markInWords(mark, aided));
    }

    void operator()(const Ink& ink, const QRectF& area) const {
        QPainter& painter = ink.painter();
        QRectF box = area.adjusted(2, 2, -2, -2);
        painter.setPen(QPen(open ? kRuling : QColor(0xE6E1D2), 1));
        drawBox(painter, box, 7, open ? Qt::white : QColor(0xF6F2E6));
        box.adjust(4, 1, -3, -3);
        const double digits = std::min(13.0, box.height() / ink.scaled(2.6));
        const QRectF label(box.topLeft(), QSizeF(box.width(), 1.3 * ink.scaled(digits)));
        ink.line(label, QString::number(number), digits, Qt::AlignLeft,
                 open ? kBookTheme.ink : kBookTheme.muted);
        // The stamp has the corner opposite the number, and is as large as the room beside or below it.
        const double room = std::max(box.width() - ink.width("00", digits), box.height() - label.height());
        const double radius = std::min({room + 4, box.width(), box.height(), 58.0}) / 2;
        const QPointF centre = box.bottomRight() - QPointF(radius, radius);
        if (mark != kNoMark) {
            drawStamp(painter, mark, centre, radius);
        } else if (open) {
            painter.setPen(QPen(kRuling, 1.2, Qt::DashLine));
            painter.drawEllipse(centre, radius - 1, radius - 1);
        } else {
            drawSymbol(painter, Symbol::Lock, centre, 0.4 * radius, QColor(0xCFC8B4));
        }
        if (aided)
            drawAidSign(painter, centre + QPointF(-radius - 1, radius - 7), 7.5);
    }
};

/// Makes a box for each stage of `chapter`, or for all stages if that is 0.
QWidget* makeMarkGrid(const GameInfo& game, const PlayerProfile& player, int chapter) {
    const std::vector<StageInfo>& stages = game.campaign.stages;
    const auto inChapter = static_cast<int>(std::ranges::count(stages, 1, &StageInfo::chapter));
    const int columns = inChapter <= kMostMarkColumns ? inChapter : kUsualMarkColumns;
    const MarkSheet marks = game.marks(player.values());
    auto* sheet = new QWidget;
    sheet->setObjectName("marks");
    auto* grid = makeLayout<QGridLayout>(sheet, 0);
    int boxes = 0;
    for (int stage = 0; stage < marks.size(); ++stage) {
        if (chapter != 0 && stages[stage].chapter != chapter)
            continue;
        const MarkBox box{stage + 1, marks.mark(stage),
                          progress::isAided(player.values(), game.id, stages[stage].key),
                          marks.isOpen(stage) || marks.mark(stage) != kNoMark};
        grid->addWidget(new Writing([box] { return box.spoken(); }, box), boxes / columns, boxes % columns);
        ++boxes;
    }
    return sheet;
}

QWidget* makeChapterLeaves(const GameInfo& game, const PlayerProfile& player, int stageShown) {
    const Campaign& campaign = game.campaign;
    return new BookPage(
        {static_cast<int>(campaign.chapters.size()), campaign.stages[stageShown].chapter - 1,
         PHRASE("Stages", "Previous chapter"), PHRASE("Stages", "Next chapter")},
        [&game, player](int index) {
            return BookPage::Leaf{makeWriting(game.campaign.chapters[index].name, 17, kBookTheme.headline),
                                  makeMarkGrid(game, player, index + 1)};
        },
        kChapterHeadingHeight);
}

int furthestPassed(const MarkSheet& marks) {
    int stage = marks.last();
    while (stage > 0 && marks.mark(stage) == kNoMark)
        --stage;
    return stage;
}

} // namespace

QWidget* makeNamePlate(const PlayerProfile& player) {
    const Text name = [stored = player.name()] { return shownName(stored); };
    return new Writing(name, [name, face = player.face()](const Ink& ink, QRectF area) {
        const double photo = area.height();
        cutLeft(area, std::max(0.0, area.width() - photo - ink.width(name(), 20) - 12) / 2);
        drawFace(ink.painter(), face, cutLeft(area, photo).center(), photo / 2 - 3);
        ink.line(area.adjusted(6, 0, 0, 0), name(), 20);
    });
}

QWidget* makeMarksPage(const GameInfo& game, const PlayerProfile& player) {
    auto* page = new QWidget;
    if (!game.hasCampaign())
        return page;
    const MarkSheet marks = game.marks(player.values());
    auto* column = makeLayout<QVBoxLayout>(page, 0);
    column->addWidget(marks.size() > kMostMarksOnLeaf ? makeChapterLeaves(game, player, furthestPassed(marks))
                                                      : makeMarkGrid(game, player, 0),
                      1);
    Writing* standing = makeWriting([marks] { return standingOf(marks); }, 15);
    standing->setFixedHeight(30);
    column->addWidget(standing);
    return page;
}

} // namespace petka
