#include "app/shell/book/report_card.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"

namespace petka {
namespace {

/// Draws the face as a photograph that is taped to the page.
void drawPhotograph(QPainter& painter, int face, const QRectF& area) {
    const Placed placed(painter, area.center(), area.height() / 246, -3);
    fillRounded(painter, squareAround({2, 4}, 98), 4, QColor(0, 0, 0, 40));
    fillRounded(painter, squareAround({}, 98), 4, Qt::white);
    const QRectF print = squareAround({}, 88);
    painter.fillRect(print, verticalGradient(print, QColor(0xCFE6FA), QColor(0xEEF6FD)));
    drawFace(painter, face, {}, 80);
    for (const double side : {-1, 1}) {
        const Placed tape(painter, {88 * side, -88}, 1, 42 * side);
        painter.fillRect(QRectF(-28, -9, 56, 18), withAlpha(kBookTheme.accent, 0.8));
    }
}

QWidget* makePortraitPage(const Report& report) {
    auto* page = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(page, 0);
    const Text name = report.name();
    column->addWidget(new Writing(name,
                                  [name, face = report.player.face()](const Ink& ink, QRectF area) {
                                      drawRowPaper(ink.painter(), area);
                                      ink.line(cutBottom(area, 50).adjusted(6, 0, -6, -4), name(), 27,
                                               Qt::AlignHCenter, kBookTheme.headline);
                                      drawPhotograph(ink.painter(), face, area);
                                  }),
                      5);
    for (const Report::Total& total : Report::totals())
        column->addWidget(
            new Writing([total, report] { return total.inWords(report); },
                        [total, count = QString::number(report.*total.count)](const Ink& ink, QRectF area) {
                            drawRowPaper(ink.painter(), area);
                            area.adjust(4, 0, -10, 0);
                            total.drawSign(ink.painter(), cutLeft(area, 48).center(), 20);
                            ink.line(cutRight(area, ink.width(count, 25) + 8), count, 25, Qt::AlignRight);
                            ink.whole(area.adjusted(8, 0, 0, 0), total.caption(), 18);
                        }),
            1);
    return page;
}

void paintGameReport(const Ink& ink, QRectF area, const GameReport& report) {
    QPainter& painter = ink.painter();
    area.adjust(0, 6, -4, -6);
    QRectF top = cutTop(area, 0.5 * area.height());
    if (report.records > 0) {
        const QString count = QString::number(report.records);
        ink.line(cutRight(top, ink.width(count, 16) + 3), count, 16, Qt::AlignRight);
        drawTrophy(painter, cutRight(top, 30).center(), 13);
    }
    ink.whole(top, report.game->title(), 18);
    if (report.marks.passed() > 0)
        ink.line(cutRight(area, ink.width("5.00", 21) + 10), averageMark(report.marks), 21, Qt::AlignRight,
                 kBookTheme.headline);
    const double height = std::min(area.height() - 4, ink.scaled(24));
    QRectF bar(area.left(), area.center().y() - height / 2, area.width(), height);
    const QRectF track = bar;
    fillRounded(painter, track, height / 2, blend(kPaper, report.colour, 0.25));
    if (report.marks.passed() > 0)
        fillRounded(painter, cutLeft(bar, std::lerp(height, bar.width(), report.progress())), height / 2,
                    report.colour);
    ink.line(track, passedOfAll(report.marks), 14, Qt::AlignHCenter);
}

QWidget* makeGamesPage(const Report& report) {
    auto* page = new QWidget;
    auto* grid = makeLayout<QGridLayout>(page, 0, {4, 0, 0, 0});
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    for (int row = 0; const GameReport& part : report.games) {
        grid->addWidget(makePoster(*part.game, 72), row, 0);
        grid->addWidget(
            new Writing([part] { return part.inWords(); },
                        [part](const Ink& ink, const QRectF& area) { paintGameReport(ink, area, part); }),
            row, 1);
        grid->setRowStretch(row++, 1);
    }
    return page;
}

} // namespace

void layOutReportCard(QWidget& spread, const Report& report) {
    layOutSpread(spread, makePortraitPage(report), makeGamesPage(report));
}

} // namespace petka
