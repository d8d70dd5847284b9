#include "games/hive/view/puzzles/replays.h"

#include "common/replay/recorder.h"
#include "common/storage/progress.h"
#include "games/hive/model/timed/game.h"
#include "games/hive/view/puzzles/seen.h"

namespace petka::hive::replays {
namespace {

/// The clock counts whole seconds, so moves within one second are spread out by this much.
constexpr int kLeastStepsBetweenMoves = stepsInMs(300);
/// A longer wait between two moves is cut to this.
constexpr int kLongestWaitSeconds = 300;

/// Returns the time of each move. A built-in level's clock starts at 0 again whenever the level is opened.
std::vector<int> timesOf(const std::vector<Move>& moves) {
    std::vector<int> times;
    for (int clock = 0, total = 0; const Move& move : moves) {
        const int before = std::exchange(clock, move.seconds);
        total += std::min(clock < before ? clock : clock - before, kLongestWaitSeconds);
        times.push_back(total);
    }
    return times;
}

} // namespace

Seed seedOf(QDate day) {
    return day.toString("yyyyMMdd").toULongLong();
}

int secondsOf(const std::vector<Move>& moves) {
    return timesOf(moves).back();
}

std::function<Replay()> recordingOf(const Puzzle& puzzle, const std::vector<Move>& moves,
                                    const Result& result) {
    return [level = puzzle.level, mode = puzzle.mode(), day = puzzle.date, moves, result,
            playedAt = clock::now()] {
        const Rules rules = rulesOf<Game>();
        const Setup setup = rules.setupOfEvent(stageOf(level), 0);
        const std::unique_ptr<AnyRound> round = rules.start(setup);
        Recorder recorder(rules, setup);
        const auto step = [&](const Input& input) {
            recorder.beforeStep(*round, input);
            round->step(input);
        };
        const std::vector<int> times = timesOf(moves);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            for (int wait =
                     std::max(kLeastStepsBetweenMoves, stepsInSeconds(times[index]) - round->status().steps);
                 wait > 1; --wait)
                step({});
            step(moveTo(moves[index].drops));
        }
        Replay replay = recorder.replay(*round);
        replay.header.mode = mode;
        replay.header.seed = seedOf(day);
        replay.header.result = result;
        replay.header.playedAt = playedAt;
        return replay;
    };
}

std::optional<Level> levelOf(const Replay& replay) {
    const Setup setup = savedRoundOf(replay.parts.front()).setup;
    try {
        const Plan plan = setup.stage ? readPlan(*setup.stage) : Plan{};
        return plan.task == Task::Level ? std::optional(plan.level) : std::nullopt;
    } catch (const StageError&) {
        throw BadReplay(BadReplay::Fault::Impossible);
    }
}

bool spoils(const PlayerProfile& player, const Replay& replay) {
    const std::optional<Level> level = levelOf(replay);
    if (const std::optional<int> number = level ? campaignNumberOf(*level) : std::nullopt)
        return progress::markOf(player.values(), "hive", QString("level-%1").arg(*number)) == kNoMark;
    return level && !seen::contains(player, *level);
}

void noteWatched(const PlayerProfile& player, const Replay& replay) {
    if (const std::optional<Level> level = levelOf(replay)) {
        seen::add(player, *level);
        unfinished::markHinted(player, Puzzle::ofFile({*level}));
    }
}

} // namespace petka::hive::replays
