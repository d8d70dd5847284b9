#include "app/shell/book/tables.h"

#include "common/storage/players.h"

namespace petka {
namespace {

/// The tables of earlier days are reached from the game's calendar.
constexpr int kPastDaysShown = 7;

BookTable standingsOf(const GameInfo& game, const PlayerProfile& reader) {
    std::vector<std::pair<PlayerProfile, MarkSheet>> sheets;
    for (const PlayerProfile& player : players::all(reader.shared()))
        sheets.emplace_back(player, game.marks(player.values()));
    std::ranges::stable_sort(sheets, std::greater(), [](const auto& each) {
        return std::pair(each.second.passed(), each.second.average());
    });
    BookTable table{game.titleOfAllStages(), {}};
    for (const auto& [player, sheet] : sheets)
        table.rows.push_back({table.rows.size(),
                              player.name(),
                              [marks = sheet] { return passedOfAll(marks) + "  ·  " + averageMark(marks); },
                              {},
                              player == reader});
    return table;
}

BookTable recordsOf(const GameInfo& game, const ModeInfo& mode, const PlayerProfile& reader,
                    QDate day = clock::today()) {
    const RecordTable records = game.records(mode, day);
    const std::vector<Record> own = records.read(reader);
    BookTable table{mode.title, {}, records};
    if (game.isDaily(mode))
        table.title = [title = mode.title, day] { return title() + day.toString(", dd.MM.yyyy"); };
    const auto add = [&](const Record& record) {
        table.rows.push_back(rowOf(game.describerOf(mode), record, table.rows.size()));
        table.rows.back().date = record.date.isValid() ? record.date.toString("dd.MM.yy") : "";
        table.rows.back().highlighted = std::ranges::count(own, record) > 0;
    };
    for (const Record& record : records.read(reader.shared()))
        add(record);
    // The reader's best is shown even if the others have pushed it out.
    if (!own.empty() && std::ranges::none_of(table.rows, &ScoreRow::highlighted))
        add(own.front());
    return table;
}

} // namespace

std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader) {
    std::vector<BookTable> tables;
    if (game.hasCampaign())
        tables.push_back(standingsOf(game, reader));
    for (const ModeInfo& mode : game.rankedModes())
        tables.push_back(recordsOf(game, mode, reader));
    const auto addUnlessEmpty = [&tables](BookTable table) {
        if (!table.rows.empty())
            tables.push_back(std::move(table));
    };
    for (int daysAgo = 1; game.daily && daysAgo <= kPastDaysShown; ++daysAgo)
        addUnlessEmpty(
            recordsOf(game, *game.mode(game.daily->mode), reader, clock::today().addDays(-daysAgo)));
    for (const ModeInfo& mode : game.retiredTables)
        addUnlessEmpty(recordsOf(game, mode, reader));
    for (const StageInfo& stage : game.campaign.stages)
        addUnlessEmpty(recordsOf(game, stage.mode, reader));
    return tables;
}

} // namespace petka
