#include "common/game/verdict.h"

#include "common/storage/progress.h"

namespace petka {
namespace {

/// The name that a record bears, and the players in whose own tables it goes.
std::pair<QString, QStringList> ownersOf(const PlayerProfile& player, const Finish& finish) {
    const Launch& launch = finish.launch;
    if (launch.seats.isEmpty())
        return {launch.signature.isEmpty() ? player.name() : launch.signature, {player.id()}};
    const QStringList seats = finish.winner ? QStringList{launch.seats.value(*finish.winner)} : launch.seats;
    return {recordNameOf(player.shared(), seats), seats};
}

bool endsBook(const MarkSheet& marks, int stage) {
    const MarkSheet before = marks.bookOf(stage);
    return stage == before.last() || (before.mark(stage) == kNoMark && before.passed() == before.size() - 1);
}

} // namespace

Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) {
    Verdict verdict{.won = finish.status.outcome == Outcome::Won || finish.winner,
                    .account = finish.account,
                    .stage = finish.stage,
                    .day = finish.day};
    if (verdict.stage)
        verdict.stage->relaxed = finish.account.relaxed;
    if (finish.launch.autoplay)
        return verdict;

    const auto [name, owners] = ownersOf(player, finish);
    Profile::HouseholdEdit addRecord;
    if (finish.record && finish.record->worthKeeping() && !finish.account.relaxed) {
        Record record = *finish.record;
        record.name = name;
        record.ms = static_cast<int>(
            std::min<std::int64_t>(record.ms + finish.account.offClock / std::chrono::milliseconds(1),
                                   std::numeric_limits<int>::max()));
        record.date = verdict.day;
        const RecordTable table = game.records(*game.mode(finish.launch.mode), verdict.day);
        verdict.placing = table.placing({player.shared(), owners.first()}, record);
        addRecord = table.addition(record, owners);
    }

    const std::optional<int> stage = game.stageOf(finish.launch.mode);
    const StageResult result = verdict.stage.value_or(StageResult{});
    verdict.endsBook = stage && result.mark() != kNoMark && endsBook(game.marks(player.values()), *stage);
    Status uncounted = finish.status;
    uncounted.steps -= finish.account.countedSteps;
    verdict.keep = [addRecord, result, id = game.id,
                    key = stage ? game.campaign.stages[*stage].key : QString(), uncounted,
                    players = finish.launch.seats.isEmpty() ? QStringList{player.id()}
                                                            : finish.launch.seats](Household& household) {
        if (addRecord)
            addRecord(household);
        for (const QString& each : players)
            household.changePlayer(each, [&](ProfileValues& values) {
                progress::countRound(values, id, uncounted);
                progress::keepResult(values, id, key, result);
            });
    };
    return verdict;
}

QString seatName(Profile& profile, const Launch& launch, int seat) {
    if (launch.seats.isEmpty())
        return {};
    return shownRecordName(recordNameOf(profile, {launch.seats.value(seat)}));
}

} // namespace petka
