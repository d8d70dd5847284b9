#include "app/shell/book/table_page.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "common/game/screens/replay_buttons.h"
#include "common/paint/drawing.h"

namespace petka {
namespace {

constexpr int kMostLargeTableRows = 6;
constexpr std::size_t kMedals = 3;

QString dayOf(const ScoreRow& row) {
    return row.date.toString("dd.MM.yy");
}

QString spokenRow(const ScoreRow& row) {
    QStringList parts{placeOf(row) + ". " + namesOf(row), row.result(),
                      row.aided ? PHRASE("Aids", "With aids")() : QString(), dayOf(row)};
    parts.removeAll({});
    return parts.join(", ");
}

/// Writes the name and any opponent's. If both do not fit, each keeps its share of the width.
void writeNames(const Ink& ink, QRectF area, const ScoreRow& row, double size) {
    if (row.opponent.isEmpty() || 0.85 * ink.width(namesOf(row), size) <= area.width()) {
        ink.line(area, namesOf(row), size);
        return;
    }
    const double smaller = 0.8 * size;
    const QString own = shownRecordName(row.name);
    const QString other = shownRecordName(row.opponent);
    const double dash = ink.width(" – ", smaller);
    const double room = area.width() - dash;
    const double forOwn =
        std::min(ink.width(own, smaller) + 1, std::max(room / 2, room - ink.width(other, smaller) - 1));
    ink.line(cutLeft(area, forOwn), own, smaller);
    ink.line(cutLeft(area, dash), "–", smaller, Qt::AlignHCenter);
    ink.line(area, other, smaller);
}

/// Writes the result at one side of `area`, with the aid sign at its inner end. Returns the width used.
double writeResult(const Ink& ink, QRectF area, const ScoreRow& row, double size, Qt::Alignment side) {
    const auto cut = side == Qt::AlignLeft ? cutLeft : cutRight;
    const double sign = row.aided ? std::min(ink.scaled(size), area.height()) + 8 : 0;
    const QRectF words = cut(area, std::min(ink.width(row.result(), size) + 1, area.width() - sign));
    ink.line(words, row.result(), size, side, kBookTheme.headline);
    if (row.aided)
        drawAidSign(ink.painter(), cut(area, sign).center(), sign / 2 - 4);
    return words.width() + sign;
}

void writeInTwoLines(const Ink& ink, QRectF area, const ScoreRow& row) {
    const double size = std::min(19.0, area.height() / 2.35);
    const double spare = std::max(2.0, area.height() / 2 - 1.35 * ink.scaled(size));
    area.adjust(0, spare - 1, 0, -spare);
    writeNames(ink, cutTop(area, area.height() / 2), row, size);
    cutLeft(area, writeResult(ink, area, row, size - 1, Qt::AlignLeft));
    if (area.width() > ink.width(dayOf(row), 11) + 8)
        ink.line(area, dayOf(row), 12, Qt::AlignRight, kBookTheme.muted);
}

void writeInOneLine(const Ink& ink, QRectF area, const ScoreRow& row) {
    if (row.date.isValid())
        ink.line(cutRight(area, ink.width("00.00.00", 11) + 8), dayOf(row), 11, Qt::AlignRight,
                 kBookTheme.muted);
    cutRight(area, writeResult(ink, area, row, 16, Qt::AlignRight) + 8);
    writeNames(ink, area, row, 17);
}

/// Whether every row of the table leaves room for its names on a single line of this width.
bool fitsOneLine(const Ink& ink, const BookTable& table, double width) {
    return std::ranges::all_of(table.rows, [&](const ScoreRow& row) {
        return ink.width(row.result(), 16) + ink.scaled(row.opponent.isEmpty() ? 170 : 270) <= width;
    });
}

void paintTableRow(const Ink& ink, QRectF area, const BookTable& table, std::size_t index,
                   const QList<int>& faces) {
    const ScoreRow& row = table.rows[index];
    drawRowPaper(ink.painter(), area, row.highlighted);
    area.adjust(2, 0, -8, -1);
    const double radius = std::min(26.0, area.height() / 2 - 3);
    const QRectF place = cutLeft(area, 1.7 * radius + 4);
    if (index < table.placed && row.rank < kMedals)
        drawPlaceMedal(ink.painter(), row.rank, place.center(), 0.95 * radius);
    else if (index < table.placed)
        ink.line(place, placeOf(row), 17, Qt::AlignHCenter, kBookTheme.muted);
    drawFaces(ink.painter(), faces, cutLeft(area, 2 * radius + 4).center(), radius);
    cutLeft(area, 6);
    if (area.height() < 54 && fitsOneLine(ink, table, area.width()))
        writeInOneLine(ink, area, row);
    else
        writeInTwoLines(ink, area, row);
}

Writing* makePodium(const BookTable& table, Profile& profile) {
    QList<Winner> winners;
    for (const ScoreRow& row : std::span(table.rows).first(table.placed))
        winners << Winner{std::min(row.rank, kMedals - 1), facesOf(profile, row.name)};
    return new Writing(verbatim({}), [winners](const Ink& ink, const QRectF& area) {
        drawPodium(ink.painter(), winners, area);
    });
}

/// Makes the rows of one leaf. A table that has only medallists shows them on a podium too.
QWidget* makeTableRows(const BookTable& table, Profile& profile, const ReplayActions& actions,
                       std::size_t first, std::size_t count) {
    auto* rows = new QWidget;
    rows->setObjectName("scores");
    auto* column = makeLayout<QVBoxLayout>(rows, 0);
    if (table.rows.size() <= kMedals)
        column->addWidget(makePodium(table, profile), table.rows.size() == 1 ? 4 : 3);
    for (std::size_t index = first; index < std::min(first + count, table.rows.size()); ++index) {
        const ScoreRow& row = table.rows[index];
        const auto paint = [&table, index, faces = facesOf(profile, row.name)](const Ink& ink,
                                                                               const QRectF& area) {
            paintTableRow(ink, area, table, index, faces);
        };
        auto* line = makeLayout<QHBoxLayout>(nullptr, 0);
        line->addWidget(new Writing([&row] { return spokenRow(row); }, paint), 1);
        line->addWidget(makeReplayButtons(kBookTheme, actions, row.replay, ReplayButtons::SymbolsOnly), 0,
                        Qt::AlignVCenter);
        column->addLayout(line, 1);
    }
    return rows;
}

QWidget* makeInvitation(int face) {
    const Text words = PHRASE("Records", "No records yet. Play a round!");
    return new Writing(words, [words, face](const Ink& ink, QRectF area) {
        ink.whole(cutBottom(area, 100).adjusted(12, 0, -12, 0), words(), 19, Qt::AlignHCenter);
        drawEmptyPodium(ink.painter(), face, area);
    });
}

} // namespace

QWidget* makeTablePage(const BookTable& table, const PlayerProfile& reader, const ReplayActions& actions) {
    const auto rows = static_cast<int>(table.rows.size());
    const int leaves = hasLargeText() && rows > kMostLargeTableRows ? 2 : 1;
    const auto onLeaf = static_cast<std::size_t>((rows + leaves - 1) / leaves);
    return new BookPage({.count = leaves}, [&table, reader, actions, onLeaf](int leaf) {
        return BookPage::Leaf{makeHeading(table.title),
                              table.rows.empty()
                                  ? makeInvitation(reader.face())
                                  : makeTableRows(table, reader.shared(), actions,
                                                  static_cast<std::size_t>(leaf) * onLeaf, onLeaf)};
    });
}

} // namespace petka
