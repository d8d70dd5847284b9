#include "app/shell/book/tables.h"

#include "common/storage/players.h"

namespace petka {
namespace {

/// The record book has the daily tables of this many past days. The game's calendar shows older ones.
constexpr int kPastDaysShown = 7;

BookTable standingsOf(const GameInfo& game, const PlayerProfile& reader) {
    std::vector<std::pair<PlayerProfile, MarkSheet>> sheets;
    for (const PlayerProfile& player : players::all(reader.shared()))
        sheets.emplace_back(player, game.marks(player.values()));
    const auto merit = [](const auto& each) {
        return std::pair(each.second.passed(), each.second.average());
    };
    std::ranges::stable_sort(sheets, std::greater(), merit);
    BookTable table{game.titleOfAllStages()};
    for (const auto& each : sheets)
        table.rows.push_back(
            {static_cast<std::size_t>(std::ranges::find(sheets, merit(each), merit) - sheets.begin()),
             each.first.name(),
             [marks = each.second] { return passedOfAll(marks) + "  ·  " + averageMark(marks); },
             {},
             each.first == reader});
    table.placed = static_cast<std::size_t>(
        std::ranges::count_if(sheets, [](const auto& each) { return each.second.passed() > 0; }));
    return table;
}

BookTable recordsOf(const GameInfo& game, const ModeInfo& mode, const PlayerProfile& reader,
                    QDate day = clock::today(), std::optional<int> oldScoring = {}) {
    const RecordTable records = game.records(mode, day, oldScoring);
    const std::vector<Record> all = records.read(reader.shared());
    const std::vector<Record> own = records.read(reader);
    BookTable table{.title = mode.title, .records = records};
    if (game.isDaily(mode))
        table.title = [title = mode.title, day] { return title() + day.toString(", dd.MM.yyyy"); };
    if (oldScoring)
        //: %1 is the name of a mode, such as "Marathon".
        table.title = [title = mode.title] {
            return PHRASE("Records", "%1, under the old rules")().arg(title());
        };
    const auto add = [&](const Record& record) {
        table.rows.push_back(rowOf(game.describerOf(mode), record, records, all, reader.shared()));
        table.rows.back().highlighted = std::ranges::count(own, record) > 0;
    };
    for (const Record& record : all)
        add(record);
    // The current player's best record is shown even if it is not among the household's ten.
    if (!own.empty() && std::ranges::none_of(table.rows, &ScoreRow::highlighted))
        add(own.front());
    table.placed = table.rows.size();
    return table;
}

bool isNamedIn(const QString& recordName, const PlayerProfile& player) {
    const QString shown = shownRecordName(recordName);
    const QString own = shownRecordName(player.name());
    return shown == own || shown.split(" + ").contains(own);
}

} // namespace

std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader) {
    std::vector<BookTable> tables;
    if (game.hasCampaign())
        tables.push_back(standingsOf(game, reader));
    for (const ModeInfo& mode : game.rankedModes())
        tables.push_back(recordsOf(game, mode, reader));
    const auto addUnlessEmpty = [&tables](BookSection section, BookTable table, int stage = 0) {
        table.section = section;
        table.stage = stage;
        if (!table.rows.empty())
            tables.push_back(std::move(table));
    };
    for (int daysAgo = 1; game.daily && daysAgo <= kPastDaysShown; ++daysAgo)
        addUnlessEmpty(BookSection::Archive, recordsOf(game, *game.mode(game.daily->mode), reader,
                                                       clock::today().addDays(-daysAgo)));
    for (int number = 0; const StageInfo& stage : game.campaign.stages)
        addUnlessEmpty(BookSection::Stages, recordsOf(game, stage.mode, reader), ++number);
    for (const Rules::Mode& mode : game.rules.modes)
        for (int scoring = mode.scoring - 1; scoring > 0; --scoring)
            addUnlessEmpty(BookSection::Archive,
                           recordsOf(game, *game.mode(QString::fromStdString(mode.id)), reader, {}, scoring));
    return tables;
}

int recordsHeld(std::span<const BookTable> tables, const PlayerProfile& player) {
    const auto isOwnBest = [&](const ScoreRow& row) { return row.rank == 0 && isNamedIn(row.name, player); };
    return static_cast<int>(std::ranges::count_if(tables, [&](const BookTable& table) {
        return table.records && table.section != BookSection::Archive &&
               std::ranges::any_of(table.rows, isOwnBest);
    }));
}

QList<int> facesOf(Profile& profile, const QString& recordName) {
    QList<int> faces;
    for (const PlayerProfile& player : players::all(profile))
        if (isNamedIn(recordName, player))
            faces << player.face();
    return faces;
}

} // namespace petka
