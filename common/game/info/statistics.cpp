#include "common/game/info/statistics.h"

#include "common/game/info/game_info.h"
#include "common/storage/progress.h"

namespace petka {
namespace {

struct StatisticWords {
    Q_DECLARE_TR_FUNCTIONS(Records)
};

} // namespace

StatisticGroup bestResults(const GameInfo& game, const PlayerProfile& player) {
    StatisticGroup group{PHRASE("Records", "Best results"), {}};
    for (const ModeInfo& mode : game.modes) {
        Statistic& row = group.rows.emplace_back(Statistic{mode.title, verbatim("—")});
        if (const std::vector<Record> own = game.records(mode).read(player); !own.empty()) {
            row.value = std::bind_front(game.describerOf(mode), own.front());
            row.aided = own.front().aided;
        }
    }
    return group;
}

StatisticGroup totals(const GameInfo& game, const PlayerProfile& player) {
    return {PHRASE("Records", "Statistics"),
            {countOf(PHRASE("Records", "Rounds played"), player, progress::total(game.id, "rounds")),
             countOf(PHRASE("Records", "Wins"), player, progress::total(game.id, "wins")),
             timePlayed(game, player)}};
}

Statistic timePlayed(const GameInfo& game, const PlayerProfile& player) {
    return {PHRASE("Records", "Time played"), [seconds = player.get(progress::total(game.id, "seconds"))] {
                const int minutes = seconds / 60;
                return minutes < 60 ? minutesAndSeconds(seconds)
                                    : StatisticWords::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
            }};
}

Statistic countOf(Text caption, const PlayerProfile& player, const NumberSetting& total) {
    return {std::move(caption), numberText(player.get(total))};
}

} // namespace petka
