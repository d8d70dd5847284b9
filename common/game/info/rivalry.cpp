#include "common/game/info/rivalry.h"

#include "common/storage/players.h"
#include "common/storage/settings.h"

namespace petka::rivalry {
namespace {

constexpr RecordTable::Scope kShared = RecordTable::Scope::Shared;

} // namespace

std::optional<Record> bestOf(const PlayerProfile& player, const RecordTable& table) {
    const std::vector<Record> records = table.read(player.file(table.file()), kShared);
    return records.empty() ? std::nullopt : std::optional(records.front());
}

std::vector<Best> bestsOfOthers(const PlayerProfile& player, const RecordTable& table) {
    std::vector<Best> bests;
    for (const PlayerProfile& other : players::all(player.shared()))
        if (const std::optional<Record> best = other != player ? bestOf(other, table) : std::nullopt)
            bests.push_back({other, *best});
    std::ranges::stable_sort(
        bests, [&](const Best& a, const Best& b) { return table.better(b.record, a.record, kShared); });
    return bests;
}

bool outdoes(const RecordTable& table, const Record& record, const Record& other) {
    return table.better(record, other, kShared) && table.meritOf(record) > table.meritOf(other);
}

Profile::HouseholdEdit wordOfOvertaking(Profile& profile, const RecordTable& table, const WordSetting& word,
                                        const Record& record, const QStringList& owners) {
    const PlayerProfile setter(profile, owners.first());
    const std::optional<Record> before = bestOf(setter, table);
    QStringList passed;
    for (const auto& [other, best] : setter.exists() ? bestsOfOthers(setter, table) : std::vector<Best>())
        if (!owners.contains(other.id()) && outdoes(table, record, best) &&
            !(before && outdoes(table, *before, best)))
            passed << other.id();
    return [passed, key = word.key, id = setter.id()](Household& household) {
        for (const QString& player : passed)
            household.changePlayer(player, [&](ProfileValues& values) { values[key] = id; });
    };
}

std::optional<Defeat> firstDefeat(std::span<const GameInfo> games, const PlayerProfile& player) {
    for (const GameInfo& game : games) {
        for (const ProfileKey& storedMode :
             valuesIn(player.values(), settings::kBeatenGroup + game.id).keys()) {
            const WordSetting word = settings::beatenBy(game.id, storedMode);
            const ModeInfo* mode = game.mode(storedMode);
            if (mode == nullptr)
                continue;
            const RecordTable table = game.records(*mode);
            const PlayerProfile rival(player.shared(), player.get(word));
            const std::optional<Record> theirs = rival.exists() ? bestOf(rival, table) : std::nullopt;
            if (const std::optional<Record> own = bestOf(player, table);
                theirs && own && outdoes(table, *theirs, *own))
                return Defeat{&game, mode, {rival, *theirs}, word.key};
        }
    }
    return {};
}

} // namespace petka::rivalry
