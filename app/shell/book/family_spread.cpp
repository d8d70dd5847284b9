#include "app/shell/book/family_spread.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "app/shell/book/report_card.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"

namespace petka {
namespace {

constexpr int kRegisterHeadingHeight = 58;
/// A row of the register that is at least this tall has room for more than two lines.
constexpr double kTallRegisterRow = 90;

/// Writes a number after a cup, both centred in `area`.
void writeRecordCount(const Ink& ink, QRectF area, int records, double size) {
    const QString count = QString::number(records);
    const double cup = std::min(area.height(), 1.4 * ink.scaled(size));
    cutLeft(area, std::max(0.0, area.width() - cup - ink.width(count, size) - 3) / 2);
    drawTrophy(ink.painter(), cutLeft(area, cup).center(), cup / 2);
    ink.line(area.adjusted(2, 0, 0, 0), count, size);
}

/// Draws the paper of one cell, so that the reader's cells join into one highlighted band.
void drawRegisterPaper(const Ink& ink, const QRectF& cell, bool isReader) {
    drawRowPaper(ink.painter(), cell.adjusted(-10, 0, 10, 0), isReader);
}

Writing* makeRegisterName(const Report& report, bool isReader) {
    const Text name = report.name();
    return new Writing(name, [name, isReader, face = report.player.face()](const Ink& ink, QRectF area) {
        drawRegisterPaper(ink, area, isReader);
        area.adjust(4, 2, -4, -3);
        if (area.height() > 110) {
            ink.line(cutBottom(area, 36), name(), 20, Qt::AlignHCenter);
            drawFace(ink.painter(), face, area.center() + QPointF(0, 3), area.height() / 2 - 5);
            return;
        }
        const double photo = std::min(area.height(), 64.0);
        drawFace(ink.painter(), face, cutLeft(area, photo).center(), photo / 2 - 2);
        ink.line(area.adjusted(6, 0, 0, 0), name(), photo > 50 ? 19 : 17);
    });
}

Writing* makeRegisterTotal(const Report::Total& total, const Report& report, bool isReader) {
    return new Writing([total, report] { return total.inWords(report); },
                       [total, isReader, count = report.*total.count](const Ink& ink, QRectF area) {
                           drawRegisterPaper(ink, area, isReader);
                           if (area.height() >= kTallRegisterRow) {
                               area = QRectF(area.left(), area.center().y() - 42, area.width(), 84);
                               ink.painter().setOpacity(count > 0 ? 1 : 0.25);
                               total.drawSign(ink.painter(), cutTop(area, 46).center(), 22);
                               ink.painter().setOpacity(1);
                           }
                           ink.line(area, count > 0 ? QString::number(count) : "—", 21, Qt::AlignHCenter,
                                    count > 0 ? kBookTheme.ink : kRuling);
                       });
}

Writing* makeTotalHeading(const Report::Total& total) {
    return new Writing(total.caption, [total](const Ink& ink, QRectF area) {
        drawRowPaper(ink.painter(), area);
        ink.whole(cutBottom(area, std::min(ink.scaled(18), 23.0)).adjusted(3, -1, -3, -1), total.caption(),
                  12, Qt::AlignHCenter, kBookTheme.muted);
        total.drawSign(ink.painter(), area.center() + QPointF(0, 1), area.height() / 2 - 2);
    });
}

/// Paints a box that fills with the game's colour as stages are passed.
void paintGauge(const Ink& ink, QRectF area, const GameReport& report) {
    QPainter& painter = ink.painter();
    area.adjust(2, 2, -2, -2);
    fillRounded(painter, area, 8, blend(kPaper, report.colour, 0.2));
    if (report.marks.passed() > 0) {
        QRectF rest = area;
        const Placed clipped(painter, {});
        painter.setClipRect(cutBottom(rest, std::lerp(4.0, area.height(), report.progress())));
        fillRounded(painter, area, 8, report.colour);
    }
    const bool tall = area.height() >= kTallRegisterRow - 4;
    const double height = std::min(area.height() - 2, ink.scaled(tall ? 76 : 48));
    QRectF words(area.left() + 2, area.center().y() - height / 2, area.width() - 4, height);
    if (tall && report.records > 0)
        writeRecordCount(ink,
                         QRectF(words.left(), words.bottom() - 0.32 * height, words.width(), 0.3 * height),
                         report.records, 14);
    else if (report.records > 0)
        drawTrophy(painter, area.topRight() + QPointF(-6, 7), 8);
    if (report.marks.passed() == 0) {
        ink.line(area, "—", 16, Qt::AlignHCenter, report.colour);
        return;
    }
    cutBottom(words, tall ? 0.34 * height : 0);
    ink.line(cutTop(words, 0.56 * words.height()), averageMark(report.marks), tall ? 21 : 17,
             Qt::AlignHCenter);
    ink.whole(words.adjusted(0, -4, 0, 3), passedOfAll(report.marks).remove(' '), tall ? 14 : 12,
              Qt::AlignHCenter);
}

QGridLayout* makeRegisterGrid(QWidget* page, std::size_t players) {
    auto* grid = makeLayout<QGridLayout>(page, 0);
    for (int row = 1; std::cmp_less_equal(row, players); ++row)
        grid->setRowStretch(row, 1);
    return grid;
}

QWidget* makeRegisterOfPlayers(const std::vector<Report>& reports, const PlayerProfile& reader) {
    auto* page = new QWidget;
    QGridLayout* grid = makeRegisterGrid(page, reports.size());
    const Text title = PHRASE("Records", "Our family");
    auto* heading = new Writing(title, [title](const Ink& ink, const QRectF& area) {
        drawRowPaper(ink.painter(), area);
        ink.whole(area.adjusted(6, 0, -4, 0), title(), 22, Qt::AlignLeft, kBookTheme.headline);
    });
    heading->setFixedHeight(kRegisterHeadingHeight);
    grid->addWidget(heading, 0, 0);
    grid->setColumnStretch(0, 3);
    for (int row = 0; const Report& report : reports)
        grid->addWidget(makeRegisterName(report, report.player == reader), ++row, 0);
    const auto totals = Report::totals();
    for (int column = 0; const Report::Total& total : std::span(totals).first(2)) {
        grid->addWidget(makeTotalHeading(total), 0, ++column);
        grid->setColumnStretch(column, 1);
        for (int row = 0; const Report& report : reports)
            grid->addWidget(makeRegisterTotal(total, report, report.player == reader), ++row, column);
    }
    return page;
}

QWidget* makeRegisterOfGames(const std::vector<Report>& reports) {
    auto* page = new QWidget;
    QGridLayout* grid = makeRegisterGrid(page, reports.size());
    for (int column = 0; const GameReport& part : reports.front().games) {
        auto* frame = makeLayout<QVBoxLayout>(nullptr, 0, {2, 4, 2, 4});
        frame->addWidget(makePoster(*part.game, kRegisterHeadingHeight - 8));
        grid->addLayout(frame, 0, column);
        grid->setColumnStretch(column++, 1);
    }
    for (int row = 1; const Report& report : reports) {
        for (int column = 0; const GameReport& part : report.games)
            grid->addWidget(
                new Writing([name = report.name(), part] { return QString(name() + ", " + part.inWords()); },
                            [part](const Ink& ink, const QRectF& area) { paintGauge(ink, area, part); }),
                row, column++);
        ++row;
    }
    return page;
}

} // namespace

QWidget* makeFamilySpread(std::span<const GameInfo> games, const PlayerProfile& reader) {
    const std::vector<Report> reports = reportsOf(games, reader);
    auto* spread = new QWidget;
    if (reports.size() == 1)
        layOutReportCard(*spread, reports.front());
    else
        layOutSpread(*spread, makeRegisterOfPlayers(reports, reader), makeRegisterOfGames(reports));
    return spread;
}

} // namespace petka
