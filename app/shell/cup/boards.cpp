#include "app/shell/cup/boards.h"

#include "app/shell/book/book_art.h"
#include "app/shell/cup/cup_screen.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"

#include <QVariantAnimation>

namespace petka {

namespace {

constexpr int kBarGrowthMs = 900;
constexpr QColor kBonusColour(0x7F, 0xE6, 0xA0);

struct BoardRow {
    int face = 0;
    Text name;
    Text figure; ///< Null until the turn has been played.
    int bonusPercent = 0;
    std::optional<int> place{}; ///< Empty for someone who has no turn in the heat.
    /// The lengths of the bar without and with the bonus, as shares of the longest bar.
    double ownShare = 0;
    double wholeShare = 0;

    QString bonus() const { return bonusPercent > 0 ? QString("+%1%").arg(bonusPercent) : QString(); }
    QString inWords() const {
        const QString helped = bonusPercent > 0 ? PHRASE("Cup", "Handicap: %1")().arg(bonus()) : QString();
        return QStringList{name(), figure ? figure() : QString(), helped}.join(' ').trimmed();
    }
};

BoardRow rowOf(const Party& party, int entrant) {
    const cup::Heat& heat = party.cup.heat();
    if (heat.turnOf(entrant) == nullptr)
        return {party.faceOf(entrant), party.nameOf(entrant), {}};
    const cup::Turn& turn = *heat.turnOf(entrant);
    double best = 1;
    for (const cup::Turn& each : heat.turns)
        best = std::max(best, static_cast<double>(heat.standingOf(each)));
    return {party.faceOf(turn.entrant),
            party.nameOf(turn.entrant),
            turn.merit ? meritText(*heat.event, *turn.merit) : Text(),
            heat.bonusPercentOf(turn),
            heat.placeOf(turn),
            100 * turn.merit.value_or(0) / best,
            static_cast<double>(heat.standingOf(turn)) / best};
}

/// Paints a bar whose bonus part is thinner as well as of another colour.
void paintMeritBar(QPainter& painter, const QRectF& track, const BoardRow& row, double grown = 1) {
    const auto part = [&](double share) {
        return QRectF(track.topLeft(), QSizeF(track.width() * std::min(share, grown), track.height()));
    };
    fillRounded(painter, track, track.height() / 2, withAlpha(kCupTheme.backdrop, 0.6));
    fillRounded(painter, part(row.wholeShare).adjusted(0, track.height() / 5, 0, -track.height() / 5),
                track.height() / 3, kBonusColour);
    fillRounded(painter, part(row.ownShare), track.height() / 2, kCupTheme.accent);
}

void paintNarrowRow(const Ink& ink, QRectF area, const BoardRow& row, bool isNext) {
    QPainter& painter = ink.painter();
    fillRounded(painter, area, 10, isNext ? kCupTheme.accent : kCupTheme.panel);
    fillRounded(painter, area.adjusted(2.5, 2.5, -2.5, -2.5), 8, kCupTheme.panel);
    area.adjust(6, 3, -7, -4);
    const QRectF bar = cutBottom(area, 6).translated(0, -1);
    const QRectF photo = cutLeft(area, std::min(area.height(), 0.27 * area.width()));
    drawFace(painter, row.face, photo.center(), photo.width() / 2 - 1);
    area.adjust(5, 0, 0, 0);
    ink.line(cutTop(area, 0.45 * area.height()), row.name(), 14, Qt::AlignLeft, kCupTheme.ink);
    if (row.bonusPercent > 0)
        ink.line(cutRight(area, ink.width(row.bonus(), 11) + 2), row.bonus(), 11, Qt::AlignRight,
                 kBonusColour);
    ink.line(area, row.figure ? row.figure() : "…", 18, Qt::AlignLeft,
             row.figure ? kCupTheme.accent : kCupTheme.muted);
    paintMeritBar(painter, bar, row);
}

struct Earnings {
    int points = 0;
    int total = 0;
    bool leads = false;
};

void paintWideRow(const Ink& ink, QRectF area, const BoardRow& row, const Earnings& earned, double grown) {
    QPainter& painter = ink.painter();
    fillRounded(painter, area, 12, kCupTheme.panel);
    area.adjust(4, 3, -6, -3);
    const QPointF medal = cutLeft(area, 36).center();
    if (row.place && *row.place < 3)
        drawPlaceMedal(painter, *row.place, medal + QPointF(0, 1), std::min(17.0, area.height() / 2));
    else if (row.place)
        ink.whole(squareAround(medal, 15), QString::number(*row.place + 1), 17, Qt::AlignHCenter,
                  kCupTheme.muted);
    const QRectF photo = cutLeft(area, std::min(area.height(), 56.0));
    drawFace(painter, row.face, photo.center(), photo.width() / 2 - 1);

    const QRectF total = cutRight(area, 54);
    fillRounded(painter, total, 9, earned.leads ? kCupTheme.accent : kCupTheme.backdrop);
    ink.whole(total.adjusted(3, 0, -3, 0), QString::number(earned.total - (grown < 1 ? earned.points : 0)),
              24, Qt::AlignHCenter, earned.leads ? kCupTheme.onAccent : kCupTheme.ink);
    if (!row.place) {
        ink.line(area.adjusted(8, 0, -2, 0), row.name(), 17, Qt::AlignLeft, kCupTheme.ink);
        return;
    }
    ink.whole(cutRight(area, 50).adjusted(2, 0, -2, 0), QString("+%1").arg(earned.points), 19,
              Qt::AlignHCenter, kCupTheme.accent);

    area.adjust(8, 0, -2, 0);
    const QRectF below = cutBottom(area, 0.4 * area.height());
    paintMeritBar(painter, {below.left(), below.center().y() - 6, below.width(), 10}, row, grown);
    if (row.bonusPercent > 0)
        ink.line(cutRight(area, ink.width(row.bonus(), 13) + 8), row.bonus(), 13, Qt::AlignRight,
                 kBonusColour);
    ink.line(cutRight(area, ink.width(row.figure(), 17) + 6), row.figure(), 17, Qt::AlignRight,
             kCupTheme.accent);
    ink.line(area, row.name(), 17, Qt::AlignLeft, kCupTheme.ink);
}

/// Makes the captions that stand above the three figures of `paintWideRow`.
QWidget* makeCaptions() {
    auto* captions = new Writing(PHRASE("Cup", "Standings"), [](const Ink& ink, QRectF area) {
        area.adjust(0, 0, -6, 0);
        ink.whole(cutRight(area, 54).adjusted(4, 0, -4, 0), PHRASE("Cup", "Total")(), 12, Qt::AlignHCenter,
                  kCupTheme.muted);
        ink.whole(cutRight(area, 50).adjusted(4, 0, -4, 0), PHRASE("Cup", "Points")(), 12, Qt::AlignHCenter,
                  kCupTheme.muted);
        ink.line(area.adjusted(0, 0, -2, 0), PHRASE("Cup", "Result")(), 12, Qt::AlignRight, kCupTheme.muted);
    });
    captions->setFixedHeight(18);
    return captions;
}

QWidget* makeColumnOf(const QList<QWidget*>& rows, int tallest) {
    auto* board = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(board, 4);
    column->addStretch(1);
    for (QWidget* row : rows) {
        row->setMaximumHeight(std::min(tallest, row->maximumHeight()));
        column->addWidget(row, 1000);
    }
    column->addStretch(1);
    return board;
}

} // namespace

QWidget* makeHeatBoard(const Party& party) {
    QList<QWidget*> rows;
    for (const cup::Turn& turn : party.cup.heat().turns) {
        const BoardRow row = rowOf(party, turn.entrant);
        const bool isNext =
            std::ranges::count(party.cup.turnsToPlay(), turn.entrant, &cup::Turn::entrant) > 0;
        rows << new Writing(
            [row] { return row.inWords(); },
            [row, isNext](const Ink& ink, const QRectF& area) { paintNarrowRow(ink, area, row, isNext); });
    }
    return makeColumnOf(rows, 70);
}

QWidget* makeStandingsBoard(const Party& party, bool reducedMotion) {
    const cup::Cup& cup = party.cup;
    std::vector<int> present = cup.ranking();
    std::ranges::stable_sort(present, {},
                             [&](int each) { return rowOf(party, each).place.value_or(INT_MAX); });
    auto* growth = new QVariantAnimation;
    growth->setStartValue(reducedMotion ? 1.0 : 0.0);
    growth->setEndValue(1.0);
    growth->setDuration(kBarGrowthMs);
    QList<QWidget*> rows{makeCaptions()};
    for (const int entrant : present) {
        const BoardRow row = rowOf(party, entrant);
        const Earnings earned{cup.pointsIn(cup.heats().size() - 1, entrant), cup.pointsOf(entrant),
                              !cup.format().together && cup.placeOf(entrant) == 0};
        rows << new Writing(
            [row, earned] {
                return QString(row.inWords() + ", " + PHRASE("Cup", "Total: %1")().arg(points(earned.total)));
            },
            [row, earned, growth](const Ink& ink, const QRectF& area) {
                paintWideRow(ink, area, row, earned, growth->currentValue().toDouble());
            });
    }
    QWidget* board = makeColumnOf(rows, 76);
    growth->setParent(board);
    QObject::connect(growth, &QVariantAnimation::valueChanged, board, qOverload<>(&QWidget::update));
    growth->start();
    return board;
}

QWidget* makeTeamBar(const cup::Cup& cup) {
    const Text words = [points = cup.teamPoints(), target = cup.target()] {
        return PHRASE("Cup", "Together: %1 of %2")().arg(points).arg(target);
    };
    auto* bar = new Writing(words, [words, share = std::min(1.0, 1.0 * cup.teamPoints() / cup.target())](
                                       const Ink& ink, QRectF area) {
        fillRounded(ink.painter(), area, 12, kCupTheme.panel);
        drawTrophy(ink.painter(), cutRight(area, area.height()).center(), area.height() / 2 - 7);
        area.adjust(10, 2, -2, -8);
        paintMeritBar(ink.painter(), cutBottom(area, 12), {.name = {}, .figure = {}, .ownShare = share});
        ink.line(area, words(), 17, Qt::AlignLeft, kCupTheme.ink);
    });
    bar->setFixedHeight(54);
    return bar;
}

} // namespace petka
