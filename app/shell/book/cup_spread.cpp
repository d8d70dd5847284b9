#include "app/shell/book/cup_spread.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/book_page.h"
#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/cup/cup_history.h"
#include "common/storage/players.h"

namespace petka {

namespace {

struct CupBookWords {
    Q_DECLARE_TR_FUNCTIONS(Cup)
};

constexpr int kTallestCupRow = 84;
constexpr int kMostCupsDrawn = 4;

struct Competitor {
    PlayerProfile player;
    QMap<QString, cups::Placing> history = cups::historyOf(player);

    int wins() const { return cups::cupsWon(history, false); }
    Text name() const {
        return [name = player.name()] { return shownName(name); };
    }
};

/// Draws a cup for each win or, for many, one cup and their number.
void paintCupShelf(const Ink& ink, QRectF area, int wins) {
    const double side = std::min(area.height() - 8, 38.0);
    if (wins == 0)
        ink.line(area, "—", 18, Qt::AlignRight, kRuling);
    if (wins > kMostCupsDrawn)
        ink.line(cutRight(area, 62), QString("× %1").arg(wins), 20, Qt::AlignRight);
    for (int cup = 0; cup < (wins > kMostCupsDrawn ? 1 : wins); ++cup)
        drawTrophy(ink.painter(), cutRight(area, 0.82 * side).center(), side / 2);
}

Writing* makeCupsLine(const Competitor& competitor, bool isReader) {
    const Text detail = [played = competitor.history.size(),
                         together = cups::cupsWon(competitor.history, true)] {
        return CupBookWords::tr("Played: %1  ·  Won together: %2").arg(played).arg(together);
    };
    const Text name = competitor.name();
    const int wins = competitor.wins();
    return new Writing(
        [=] {
            return QString(name() + ". " + CupBookWords::tr("Cups won") + ": " + QString::number(wins) +
                           ". " + detail());
        },
        [=, face = competitor.player.face()](const Ink& ink, QRectF area) {
            drawRowPaper(ink.painter(), area, isReader);
            area.adjust(4, 2, -6, -3);
            const QRectF photo = cutLeft(area, std::min(area.height(), 56.0));
            drawFace(ink.painter(), face, photo.center(), photo.width() / 2 - 2);
            area.adjust(6, 0, 0, 0);
            ink.whole(cutBottom(area, 0.4 * area.height()), detail(), 12, Qt::AlignLeft, kBookTheme.muted);
            paintCupShelf(ink, cutRight(area, 0.45 * area.width()).adjusted(0, -4, 0, 4), wins);
            ink.line(area, name(), 17);
        });
}

Writing* makeFaceCell(const Competitor& competitor) {
    return new Writing(
        competitor.name(), [face = competitor.player.face()](const Ink& ink, const QRectF& area) {
            drawFace(ink.painter(), face, area.center(), std::min(area.width(), area.height()) / 2 - 3);
        });
}

Writing* makeScoreCell(const Competitor& one, const Competitor& other) {
    const int ahead = cups::timesAhead(one.history, other.history);
    const int behind = cups::timesAhead(other.history, one.history);
    const QString score = ahead + behind == 0 ? QString("—") : QString("%1:%2").arg(ahead).arg(behind);
    return new Writing([score, name = one.name(),
                        rival = other.name()] { return QString(name() + ", " + rival() + ": " + score); },
                       [=](const Ink& ink, const QRectF& area) {
                           fillRounded(ink.painter(), area.adjusted(1, 1, -1, -1), 6,
                                       blend(kPaper, ahead > behind ? kBookTheme.accent : kRuling,
                                             ahead > behind ? 0.6 : 0.25));
                           ink.whole(area.adjusted(3, 0, -3, 0), score, std::max(16.0, 0.3 * area.width()),
                                     Qt::AlignHCenter);
                       });
}

QWidget* makeCupsWon(const std::vector<Competitor>& competitors, const PlayerProfile& reader) {
    auto* content = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(content, 0);
    for (const Competitor& competitor : competitors) {
        Writing* line = makeCupsLine(competitor, competitor.player == reader);
        line->setMaximumHeight(kTallestCupRow);
        column->addWidget(line, 1000);
    }
    column->addStretch(1);
    return content;
}

/// Each cell shows the wins and losses of the row's player against the column's.
QWidget* makeWhoBeatWhom(const std::vector<Competitor>& competitors) {
    if (competitors.size() == 1)
        return makeWriting(PHRASE("Cup", "Add more players, and this page will show who has beaten whom."),
                           17, kBookTheme.muted);
    auto* content = new QWidget;
    auto* grid = makeLayout<QGridLayout>(content, 0);
    const auto count = static_cast<int>(competitors.size());
    for (int row = 0; row < count; ++row) {
        grid->addWidget(makeFaceCell(competitors[row]), row + 1, 0);
        grid->addWidget(makeFaceCell(competitors[row]), 0, row + 1);
        for (int column = 0; column < count; ++column)
            if (column != row)
                grid->addWidget(makeScoreCell(competitors[row], competitors[column]), row + 1, column + 1);
    }
    for (int line = 0; line <= count; ++line) {
        grid->setRowStretch(line, 1);
        grid->setColumnStretch(line, 1);
    }
    return content;
}

} // namespace

QWidget* makeCupSpread(const PlayerProfile& reader) {
    std::vector<Competitor> competitors;
    for (const PlayerProfile& player : players::all(reader.shared()))
        competitors.push_back({player});
    std::ranges::stable_sort(competitors, std::greater(), &Competitor::wins);
    auto* spread = new QWidget;
    layOutSpread(*spread,
                 new BookPage({},
                              [=](int) {
                                  return BookPage::Leaf{makeHeading(PHRASE("Cup", "Cups won")),
                                                        makeCupsWon(competitors, reader)};
                              }),
                 new BookPage({}, [=](int) {
                     return BookPage::Leaf{makeHeading(PHRASE("Cup", "Who has beaten whom")),
                                           makeWhoBeatWhom(competitors)};
                 }));
    return spread;
}

} // namespace petka
