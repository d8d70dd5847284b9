#include "app/shell/book/statistics_page.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"

namespace petka {
namespace {

constexpr std::size_t kMostLargeStatistics = 10;
/// The stretch factors of a line, and of a group whose statistics stand side by side.
constexpr int kLineStretch = 10;
constexpr int kSideBySideStretch = 16;

Writing* makeStatisticLine(const Statistic& row) {
    const auto spoken = [row] {
        return QString(row.caption() + ": " + row.value() +
                       (row.aided ? QString(", " + PHRASE("Aids", "With aids")()) : QString()));
    };
    return new Writing(spoken, [row](const Ink& ink, QRectF area) {
        drawRowPaper(ink.painter(), area);
        area.adjust(6, 0, -6, -1);
        const double size = std::clamp(area.height() / 2, 15.0, 17.0);
        const double sign = row.aided ? std::min(ink.scaled(size), area.height() - 6) + 8 : 0;
        // A caption and a value that do not fit on the line shrink alike.
        const double wanted = ink.width(row.value(), size) + 2;
        const double share =
            std::min(1.0, (area.width() - sign - 10) / (wanted + ink.width(row.caption(), size)));
        ink.whole(cutRight(area, wanted * share), row.value(), size, Qt::AlignRight);
        if (row.aided)
            drawAidSign(ink.painter(), cutRight(area, sign).center(), sign / 2 - 4);
        ink.whole(area.adjusted(0, 0, -8, 0), row.caption(), size, Qt::AlignLeft, kBookTheme.muted);
    });
}

Writing* makeStatisticCaption(const Statistic& row) {
    if (!row.picture)
        return makeWriting(row.caption, 12, kBookTheme.muted);
    return new Writing(row.caption, [picture = row.picture](const Ink& ink, const QRectF& area) {
        const double scale =
            std::min(area.width() / kPictureSize.width(), area.height() / kPictureSize.height());
        const Placed placed(ink.painter(), area.center() - scale * kPictureArea.center(), scale);
        ink.painter().setPen(Qt::NoPen);
        picture(ink.painter());
    });
}

QLayout* sideBySide(const StatisticGroup& group) {
    auto* grid = makeLayout<QGridLayout>(nullptr, 0);
    for (int column = 0; const Statistic& row : group.rows) {
        grid->addWidget(makeStatisticCaption(row), 0, column);
        grid->addWidget(makeWriting(row.value, 16), 1, column++);
    }
    return grid;
}

/// The heading of the first group is left out, since it is the page's heading.
QWidget* makeStatisticGroups(std::span<const StatisticGroup> groups) {
    auto* content = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(content, 0);
    for (const StatisticGroup& group : groups) {
        if (&group != groups.data())
            column->addWidget(makeHeading(group.heading), kLineStretch);
        if (group.sideBySide && (group.rows.front().picture || !hasLargeText()))
            column->addLayout(sideBySide(group), kSideBySideStretch);
        else
            for (const Statistic& row : group.rows)
                column->addWidget(makeStatisticLine(row), kLineStretch);
    }
    return content;
}

} // namespace

QWidget* makeStatisticsPage(const GameInfo& game, const PlayerProfile& player) {
    const std::vector<StatisticGroup> groups = game.statistics(game, player);
    std::size_t rows = 0;
    for (const StatisticGroup& group : groups)
        rows += group.rows.size();
    const bool split = hasLargeText() && rows > kMostLargeStatistics && groups.size() > 1;
    return new BookPage({.count = split ? 2 : 1}, [groups, split](int leaf) {
        std::span<const StatisticGroup> shown(groups);
        if (split)
            shown = leaf == 0 ? shown.first(1) : shown.subspan(1);
        return BookPage::Leaf{makeHeading(shown.front().heading), makeStatisticGroups(shown)};
    });
}

} // namespace petka
