#include "app/shell/rivals/challenge_tables.h"

#include "app/shell/book/book_art.h"
#include "app/shell/cup/cup_screen.h"
#include "common/game/info/campaign.h"
#include "common/game/screens/replay_buttons.h"
#include "common/game/screens/score_table.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/challenge_history.h"
#include "common/storage/cup/cup_history.h"
#include "common/storage/days.h"
#include "common/storage/players.h"

namespace petka {
namespace {

/// A table with fewer rows leaves the rest of its height empty.
constexpr int kLeastTableRows = 6;
constexpr std::size_t kChallengeMedals = 3;
constexpr double kWeekdayWidth = 33;
constexpr double kWeekTotalWidth = 50;

/// Paints a row's plate, its place and its face, and returns the area that is left.
QRectF paintRowStart(const Ink& ink, QRectF area, std::optional<std::size_t> rank, int face, bool own) {
    area.adjust(0, 2, 0, -2);
    fillRounded(ink.painter(), area, 10, own ? blend(kCupTheme.panel, Qt::white, 0.16) : kCupTheme.panel);
    const double radius = std::min(18.0, area.height() / 2 - 2);
    const QRectF place = cutLeft(area, 1.6 * radius + 6);
    if (rank && *rank < kChallengeMedals)
        drawPlaceMedal(ink.painter(), *rank, place.center(), 0.85 * radius);
    else if (rank)
        ink.line(place, QString::number(*rank + 1), 16, Qt::AlignHCenter, kCupTheme.muted);
    drawFace(ink.painter(), face, cutLeft(area, 2 * radius + 2).center(), radius);
    return area.adjusted(5, 0, -8, 0);
}

Writing* makeTryRow(const ScoreRow& row, const challenge::Standing& standing) {
    return new Writing([row] { return QString(placeOf(row) + ". " + namesOf(row) + ", " + row.result()); },
                       [row, face = standing.player.face(), passed = standing.day.passed](const Ink& ink,
                                                                                          const QRectF& all) {
                           QRectF area = paintRowStart(ink, all, row.rank, face, row.highlighted);
                           const QPointF sign = cutRight(area, 22).center();
                           if (passed)
                               drawSymbol(ink.painter(), Symbol::Tick, sign, 8, QColor(0x7BE495));
                           ink.line(cutRight(area, ink.width(row.result(), 19) + 8), row.result(), 19,
                                    Qt::AlignHCenter, kCupTheme.accent);
                           if (row.aided)
                               drawAidSign(ink.painter(), cutRight(area, 22).center(), 8);
                           ink.line(area, namesOf(row), 17, Qt::AlignLeft, kCupTheme.ink);
                       });
}

Writing* makeWaitingRow(const PlayerProfile& player, challenge::State state, bool own) {
    const std::array words{PHRASE("Challenge", "no try yet"), PHRASE("Challenge", "in progress"),
                           PHRASE("Challenge", "practice only")};
    const Text remark = words.at(static_cast<std::size_t>(state));
    return new Writing([player, remark] { return QString(shownName(player.name()) + ", " + remark()); },
                       [player, remark, own](const Ink& ink, const QRectF& all) {
                           QRectF area = paintRowStart(ink, all, {}, player.face(), own);
                           ink.line(cutRight(area, ink.width(remark(), 13) + 8), remark(), 13, Qt::AlignRight,
                                    kCupTheme.muted);
                           ink.line(area, shownName(player.name()), 17, Qt::AlignLeft, kCupTheme.muted);
                       });
}

/// Paints a week's row. The days that count are bright.
void paintWeekRow(const Ink& ink, const QRectF& all, const challenge::Standing& row, bool own) {
    QRectF area = paintRowStart(ink, all, row.rank, row.player.face(), own);
    ink.whole(cutRight(area, kWeekTotalWidth).adjusted(6, 0, 0, 0), QString::number(row.points), 19,
              Qt::AlignRight, kCupTheme.accent);
    for (auto day = row.days.rbegin(); day != row.days.rend(); ++day) {
        const auto better =
            std::count_if(row.days.rbegin(), row.days.rend(), [&](const std::optional<int>& other) {
                return other > *day || (other == *day && &other < &*day);
            });
        const bool counts = *day && std::cmp_less(better, challenge::kDaysCounted);
        ink.whole(cutRight(area, kWeekdayWidth).adjusted(3, 0, -3, 0),
                  *day ? QString::number(day->value_or(0)) : "·", 13, Qt::AlignHCenter,
                  counts ? kCupTheme.ink : blend(kCupTheme.muted, kCupTheme.panel, 0.3));
    }
    ink.line(area, shownName(row.player.name()), 15, Qt::AlignLeft, kCupTheme.ink);
}

Writing* makeWeekHeading() {
    auto* heading = new Writing(verbatim({}), [](const Ink& ink, QRectF area) {
        cutRight(area, kWeekTotalWidth + 8);
        for (int day = Qt::Sunday; day >= Qt::Monday; --day)
            ink.line(cutRight(area, kWeekdayWidth), QLocale().dayName(day, QLocale::ShortFormat).left(2), 12,
                     Qt::AlignHCenter, kCupTheme.muted);
    });
    heading->setFixedHeight(18);
    return heading;
}

} // namespace

QWidget* makeDayTable(const Services& services, QDate day) {
    const PlayerProfile& reader = services.profile;
    auto* table = new QWidget;
    table->setObjectName("day-table");
    auto* column = makeLayout<QVBoxLayout>(table, 0);
    const std::vector<challenge::Standing> standings = challenge::dayTable(reader.shared(), day);
    for (std::size_t index = 0; const ScoreRow& row : challengeRows(reader, day)) {
        auto* line = makeLayout<QHBoxLayout>(nullptr, 2);
        line->addWidget(makeTryRow(row, standings[index++]), 1);
        line->addWidget(
            makeReplayButtons(kCupTheme, services.replays, row.replay, ReplayButtons::SymbolsOnly), 0,
            Qt::AlignVCenter);
        column->addLayout(line, 1);
    }
    for (const PlayerProfile& player : players::all(reader.shared()))
        if (const challenge::State state = challenge::dayOf(player, day).state;
            state != challenge::State::Done)
            column->addWidget(makeWaitingRow(player, state, player == reader), 1);
    column->addStretch(std::max(0, kLeastTableRows - column->count()));
    return table;
}

QWidget* makeWeekTable(const PlayerProfile& reader, QDate day, bool withHandicaps) {
    const auto parOf = [](const PlayerProfile& player, const QString& game) {
        return cups::entrantOf(player).parIn(game.toStdString());
    };
    auto* table = new QWidget;
    table->setObjectName("week-table");
    auto* column = makeLayout<QVBoxLayout>(table, 0);
    column->addWidget(makeWeekHeading());
    for (const challenge::Standing& row :
         challenge::weekTable(reader.shared(), day, withHandicaps ? parOf : challenge::ParOf()))
        column->addWidget(new Writing(
                              [row] {
                                  return QString("%1. %2, %3")
                                      .arg(QString::number(row.rank + 1), shownName(row.player.name()),
                                           points(row.points));
                              },
                              [row, own = row.player == reader](const Ink& ink, const QRectF& area) {
                                  paintWeekRow(ink, area, row, own);
                              }),
                          1);
    column->addStretch(std::max(0, kLeastTableRows + 1 - column->count()));
    column->addWidget(
        makeCupWords(PHRASE("Challenge", "A day's best try earns 100 points. Your best four days count."), 13,
                     34, kCupTheme.muted));
    return table;
}

// The bar is half full for a try that just passes.
QString resultForChat(const PlayerProfile& player, const GameInfo& game, const Stage& stage, QDate day) {
    constexpr int kSquares = 10;
    const challenge::Day tried = challenge::dayOf(player, day);
    const int target = stage.conditions.measure.value_or(Measure{}).target;
    const int filled =
        std::min(kSquares, kSquares * tried.merit / (2 * (target > 0 ? target : Measure::kFinishMerit)));
    QStringList lines{
        QString("%1 · %2 · %3")
            .arg(PHRASE("Challenge", "Petka's daily challenge")(), day.toString("dd.MM.yyyy"), game.title()),
        QString(tried.passed ? "🟩" : "🟨").repeated(filled) + QString("⬜").repeated(kSquares - filled) +
            ' ' + meritInWords(tried.measure, tried.merit) + (tried.aided ? " 🛟" : "")};
    if (const int streak = days::streak(player, day); streak > 1)
        lines << "🔥 " + QString::number(streak);
    return lines.join('\n');
}

} // namespace petka
