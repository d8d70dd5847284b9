#include "common/game/verdict.h"

#include "common/core/maths/steps.h"
#include "common/game/info/rivalry.h"
#include "common/storage/challenge_history.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "common/text/challenge.h"

namespace petka {
namespace {

/// Returns the ids of the players on a side. In a contest with no named players, Player 2 is a guest.
QStringList playersOn(int side, const PlayerProfile& player, const Finish& finish) {
    const QStringList all =
        finish.launch.players.isEmpty() ? QStringList{player.id()} : finish.launch.players;
    return finish.result.sides.size() == 1 ? all : QStringList{all.value(side)};
}

bool isAided(int side, const Finish& finish) {
    const std::array<bool, 2>& aided = finish.account.aided;
    return finish.result.sides.size() == 1 ? aided[0] || aided[1] : aided[side];
}

QString opponentOf(int side, const GameInfo& game, const PlayerProfile& player, const Finish& finish) {
    if (finish.result.sides.size() == 2)
        return recordNameOf(player.shared(), playersOn(1 - side, player, finish));
    const ModeInfo* mode = game.mode(finish.launch.mode());
    return mode != nullptr && mode->againstComputer ? kComputerRecordName : finish.launch.opponent;
}

Record recordOf(const RecordEntry& entry, const PlayerProfile& player, const QStringList& owners,
                const Finish& finish) {
    const std::int64_t ms = qRound64(1000 * secondsIn(finish.result.status.steps)) +
                            finish.account.offClock / std::chrono::milliseconds(1);
    const QString name =
        owners == QStringList{player.id()} ? player.name() : recordNameOf(player.shared(), owners);
    return {entry.won,
            entry.score,
            static_cast<int>(std::min<std::int64_t>(ms, std::numeric_limits<int>::max())),
            entry.accuracyPercent,
            finish.day,
            finish.launch.signature.isEmpty() ? name : finish.launch.signature};
}

/// Notes what is new to the player in a pass of the campaign stage with this index.
void noteNews(Verdict& verdict, const GameInfo& game, ProfileValues values, int stage,
              const StageResult& goals) {
    const std::vector<StageInfo>& stages = game.campaign.stages;
    const MarkSheet before = game.marks(values);
    progress::keepResult(values, game.id, stages[stage].key, goals);
    const MarkSheet after = game.marks(values);
    const MarkSheet book = before.bookOf(stage);
    verdict.endsBook =
        stage == book.last() || (book.mark(stage) == kNoMark && book.passed() == book.size() - 1);
    verdict.firstFive = goals.mark() == kTopMark && before.mark(stage) != kTopMark;
    for (int first = 1; first < std::ssize(stages) && !verdict.openedChapter; ++first)
        if (stages[first].chapter != stages[first - 1].chapter && after.isOpen(first) &&
            !before.isOpen(first))
            verdict.openedChapter = stages[first].chapter;
}

/// Notes the slot of each owner for which the record's replay competes.
void noteReplaySlots(Verdict& verdict, Profile& profile, const RecordTable& table, const Record& record,
                     const QStringList& owners) {
    for (const QString& owner : owners) {
        shelf::Slot& slot = verdict.replaySlots[owner] = shelf::recordSlot(table, record);
        slot.overrules = std::ranges::none_of(table.readAll({profile, owner}), [&](const Record& earlier) {
            return earlier.aided == record.aided && table.meritOf(earlier) >= slot.rank;
        });
    }
}

/// Returns the edit that stores the ranked try at a daily challenge.
Profile::HouseholdEdit completeChallenge(Verdict& verdict, const GameInfo& game,
                                         const PlayerProfile& player) {
    const Finish& finish = verdict.finish;
    const QDate day = challenge::dayOf(finish.launch.setup);
    if (challenge::isRankedTry(player, day, finish.roundId))
        verdict.replaySlots[player.id()] = shelf::challengeSlot(day);
    return challenge::completion(player.id(), day,
                                 {challenge::State::Done, finish.result.sides.front().merit, verdict.won,
                                  isAided(0, finish),
                                  finish.launch.setup.conditions().measure.value_or(Measure{}), game.id},
                                 finish.roundId);
}

Profile::HouseholdEdit inTurn(const std::vector<Profile::HouseholdEdit>& edits) {
    return [edits](Household& household) {
        for (const Profile::HouseholdEdit& edit : edits)
            edit(household);
    };
}

} // namespace

Verdict unranked(const Finish& finish) {
    const Result& result = finish.result;
    Verdict verdict{finish, result.winner() || result.sides.front().outcome == Outcome::Drawn};
    if (std::optional<StageResult>& stage = verdict.finish.result.stage)
        stage->aided = isAided(0, finish);
    return verdict;
}

bool playsHomeMadeStage(const GameInfo& game, const Setup& setup) {
    return setup.stage && game.mode(QString::fromStdString(setup.mode)) == nullptr &&
           !challenge::dayOf(setup).isValid();
}

// The maker hears of a relative's first pass, and of each run that takes the lead.
Verdict rankedOnShelf(const PlayerProfile& player, const Finish& finish, const family_shelf::Entry& entry) {
    Verdict verdict = unranked(finish);
    verdict.shelved = entry;
    const SideResult& side = finish.result.sides.front();
    std::vector edits{family_shelf::dismissing(entry, player.id())};
    if (side.entry && finish.result.sides.size() == 1) {
        const RecordTable table = entry.records();
        const QStringList owners = playersOn(0, player, finish);
        Record record = recordOf(*side.entry, player, owners, finish);
        record.score = finish.launch.setup.conditions().measure ? side.merit : record.score;
        record.aided = isAided(0, finish);
        verdict.placing = table.placing(player, record);
        noteReplaySlots(verdict, player.shared(), table, record, owners);
        edits.push_back(table.addition(record, owners));
        if (!owners.contains(entry.owner.id()) && (table.read(player).empty() || verdict.placing->newBest))
            edits.push_back(family_shelf::telling(entry, entry.owner.id()));
    }
    verdict.keep = inTurn(edits);
    return verdict;
}

Verdict ranked(const GameInfo& game, const PlayerProfile& player, const Finish& finish) {
    const std::optional<family_shelf::Entry> entry =
        playsHomeMadeStage(game, finish.launch.setup)
            ? family_shelf::find(player.shared(), *finish.launch.setup.stage)
            : std::nullopt;
    Verdict verdict = entry ? rankedOnShelf(player, finish, *entry) : unranked(finish);
    const Result& result = verdict.finish.result;
    const std::optional<RecordTable> table = game.records(finish.launch.setup, finish.day);
    const std::optional<int> stage = game.stageIndex(finish.launch.mode());
    const StageResult goals = stage ? result.stage.value_or(StageResult{}) : StageResult{};
    const QString key = stage ? game.campaign.stages[*stage].key : QString();
    if (stage && goals.passed)
        noteNews(verdict, game, player.values(), *stage, goals);

    std::vector<Profile::HouseholdEdit> edits;
    if (entry)
        edits.push_back(verdict.keep);
    if (finish.launch.setup.mode == kChallenge)
        edits.push_back(completeChallenge(verdict, game, player));
    const WordSetting word = settings::beatenBy(game.id, game.storedId(finish.launch.mode()));
    for (int index = 0; index < std::ssize(result.sides); ++index) {
        const SideResult& side = result.sides[index];
        const QStringList owners = playersOn(index, player, finish);
        Record record = recordOf(side.entry.value_or(RecordEntry{}), player, owners, finish);
        record.opponent = opponentOf(index, game, player, finish);
        record.aided = isAided(index, finish);
        if (table && record.worthKeeping()) {
            edits.push_back(table->addition(record, owners));
            noteReplaySlots(verdict, player.shared(), *table, record, owners);
            if (result.sides.size() == 1 && !game.isDaily(*game.mode(finish.launch.mode())))
                edits.push_back(rivalry::wordOfOvertaking(player.shared(), *table, word, record, owners));
            if (index == result.winner().value_or(0))
                verdict.placing = table->placing({player.shared(), owners.first()}, record);
        }
        const auto count = [=, id = game.id, steps = result.status.steps - finish.account.countedSteps](
                               ProfileValues& values) {
            progress::countRound(values, id, side, steps);
            progress::keepResult(values, id, key, goals);
            values.remove(word.key);
        };
        for (const QString& owner : owners)
            edits.emplace_back([=](Household& household) { household.changePlayer(owner, count); });
    }
    verdict.keep = inTurn(edits);
    return verdict;
}

QString shownPlayerName(Profile& profile, const QString& id) {
    return shownRecordName(recordNameOf(profile, {id}));
}

} // namespace petka
