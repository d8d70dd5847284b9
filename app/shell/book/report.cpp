#include "app/shell/book/report.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/tables.h"
#include "common/paint/symbols.h"
#include "common/storage/players.h"

namespace petka {
namespace {

constexpr std::array<QRgb, 5> kGameColours{0xFFC94D, 0x86C8F5, 0xF7A3A0, 0x8FD9A8, 0xC3AEF2};

int fivesIn(const MarkSheet& marks) {
    int fives = 0;
    for (int stage = 0; stage < marks.size(); ++stage)
        fives += marks.mark(stage) == kTopMark ? 1 : 0;
    return fives;
}

} // namespace

double GameReport::progress() const {
    return static_cast<double>(marks.passed()) / std::max(1, marks.size());
}

QString GameReport::inWords() const {
    return game->title() + ". " + standingOf(marks) + "  ·  " + PHRASE("Records", "Records")() + ": " +
           QString::number(records);
}

QString Report::Total::inWords(const Report& report) const {
    return caption() + ": " + QString::number(report.*count);
}

std::array<Report::Total, 3> Report::totals() {
    const auto drawFive = [](QPainter& painter, QPointF centre, double radius) {
        drawStamp(painter, kTopMark, centre, radius);
    };
    return {{{PHRASE("Records", "Fives"), &Report::fives, drawFive},
             {PHRASE("Records", "Records"), &Report::records, drawTrophy},
             {PHRASE("Players", "Stages passed"), &Report::passed, drawPassedSign}}};
}

Text Report::name() const {
    return [stored = player.name()] { return shownName(stored); };
}

std::vector<Report> reportsOf(std::span<const GameInfo> games, const PlayerProfile& reader) {
    std::vector<Report> reports;
    for (const PlayerProfile& player : players::all(reader.shared()))
        reports.push_back({player});
    for (const GameInfo& game : games) {
        const std::vector<BookTable> tables = tablesOf(game, reader);
        for (Report& report : reports) {
            const MarkSheet marks = game.marks(report.player.values());
            const GameReport part{&game, kGameColours[report.games.size() % kGameColours.size()], marks,
                                  fivesIn(marks), recordsHeld(tables, report.player)};
            report.passed += marks.passed();
            report.fives += part.fives;
            report.records += part.records;
            report.games.push_back(part);
        }
    }
    return reports;
}

QWidget* makePoster(const GameInfo& game, int height) {
    auto* poster = new PictureView(game.poster, height);
    whenTranslated(poster, [poster, &game] {
        poster->setAccessibleName(game.title());
        poster->setToolTip(game.title());
    });
    return poster;
}

} // namespace petka
