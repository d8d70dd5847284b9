// petka_recorded_runs FOLDER [--record]: replays an input log in every mode and stage, and compares the
// result with its line in digests.txt. With --record it also records the runs that are new, or that have
// changed together with their game's version of the simulation.
#include "app/cli/catalog.h"
#include "common/core/maths/steps.h"
#include "common/round/digest.h"
#include "common/round/input_log.h"
#include "games/hive/model/board.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/solver.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace petka::test {
namespace {

constexpr Seed kSeed = 3;
/// A mode may have no end, so its run is cut short. A stage is played to its end.
constexpr int kModeSteps = stepsInSeconds(150);
constexpr int kStageSteps = stepsInSeconds(900);
constexpr int kStepsBetweenStates = stepsInSeconds(10);
/// The Hive has no setup, so its version stands here.
constexpr int kHiveSimulation = 1;

/// Plays as the computer does, but adds a stray key every ten seconds, and changes the window and the key
/// repeat once. The pointer moves only on every sixteenth step, which keeps the logs small.
class RecordedPlayer {
public:
    Input next(AnyRound& round, int step) {
        Input input = round.computerInput();
        SeatInput& seat = input[Seat::First];
        const bool pointerMoves = step % 16 == 0;
        if (pointerMoves || !seat.drag)
            drag_ = seat.drag;
        seat.drag = drag_;
        if (!pointerMoves)
            seat.path.clear();

        const int time = step % stepsInSeconds(10);
        if (time == stepsInSeconds(9))
            seat.pressed = stray_ = {static_cast<Button>(random_.below(static_cast<int>(Button::First)))};
        if (time >= stepsInSeconds(9) && time < stepsInMs(9400))
            seat.held = stray_;
        if (step == stepsInSeconds(5)) {
            input.fieldShape = {1200, 600};
            seat.keyRepeat = {24, 5};
        }
        return input;
    }

private:
    Random random_{kSeed, Stream::Decoration};
    std::optional<Vec> drag_;
    Buttons stray_;
};

std::string textOf(const Status& status, const Digest& digest) {
    constexpr std::array kOutcomes{"playing", "won", "lost", "stopped"};
    std::ostringstream text;
    text << kOutcomes.at(static_cast<std::size_t>(status.outcome)) << " score " << status.score << " steps "
         << status.steps << " digest " << std::hex << digest.value();
    return text.str();
}

/// Returns a run's result without its digest.
std::string endOf(const std::string& result) {
    return result.substr(0, result.find(" digest"));
}

void record(const Rules& rules, const Setup& setup, const std::filesystem::path& path) {
    const std::unique_ptr<AnyRound> round = rules.start(setup);
    RecordedPlayer player;
    InputLogWriter log;
    for (int step = 0; step < (setup.stage ? kStageSteps : kModeSteps) && !round->status().over(); ++step) {
        const Input input = player.next(*round, step);
        log.add(input);
        round->step(input);
    }
    std::ofstream(path, std::ios::binary) << log.bytes();
}

/// The digest covers every step's events and status, and the whole state every ten seconds and at the end.
std::string replay(const Rules& rules, const Setup& setup, const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    InputLogReader log(bytes.str());
    const std::unique_ptr<AnyRound> round = rules.start(setup);
    Digest digest;
    for (int step = 1; const Input* input = log.next(); ++step) {
        for (const int kind : round->step(*input))
            digest.add(kind);
        const Status status = round->status();
        for (const int number : {static_cast<int>(status.outcome), status.score, status.steps})
            digest.add(number);
        if (step % kStepsBetweenStates == 0)
            digest.add(round->state());
    }
    digest.add(round->state());
    return textOf(round->status(), digest);
}

/// Generates a level and plays the solver's drops. The digest covers the honey after each drop.
std::string replay(const hive::Difficulty& mode) {
    Random random(kSeed);
    hive::Board board(hive::generate({mode.bees}, random));
    Digest digest;
    for (const hive::Drop drop : hive::solve(board.level()).first) {
        board = board.dropped(drop).value_or(board);
        for (const hive::Cell cell : board.honey())
            digest.add(cell.index());
    }
    return textOf({Outcome::Won, board.honey().size(), static_cast<int>(board.drops().size())}, digest);
}

/// The lines of digests.txt, each with a run's name, the version of the simulation, and the result.
class Recordings {
public:
    Recordings(std::filesystem::path file, bool mayRecord) : file_(std::move(file)), mayRecord_(mayRecord) {
        std::ifstream lines(file_);
        Run run;
        for (std::string name; std::getline(lines >> name >> run.simulation >> std::ws, run.result);)
            runs_[name] = run;
    }

    /// `replayRun` returns the run's result, and `recordRun` writes its log anew.
    void check(const std::string& name, int simulation, const std::function<std::string()>& replayRun,
               const std::function<void()>& recordRun) {
        Run& known = runs_[name];
        const std::string result = replayRun();
        if (mayRecord_ && simulation > known.simulation) {
            // A log that still leads to the same end is kept, and shows that only the state has changed.
            if (endOf(result) != endOf(known.result))
                recordRun();
            known = {simulation, replayRun()};
        } else if (simulation != known.simulation) {
            fail(name, "is not recorded for this version of the simulation. Use ./run record.");
        } else if (result != known.result) {
            fail(
                name,
                "was '" + known.result + "', and is now '" + result +
                    "'. If that is meant, raise the game's version of the simulation, and use ./run record.");
        }
    }

    /// Returns the program's exit status.
    int finish() const {
        if (mayRecord_) {
            std::ofstream lines(file_);
            for (const auto& [name, run] : runs_)
                lines << name << ' ' << run.simulation << ' ' << run.result << '\n';
        }
        std::cout << std::ssize(runs_) - failures_ << " passed, " << failures_ << " failed\n";
        return failures_ == 0 ? 0 : 1;
    }

private:
    struct Run {
        int simulation = 0;
        std::string result;
    };

    void fail(const std::string& name, const std::string& cause) {
        std::cout << name << ' ' << cause << '\n';
        ++failures_;
    }

    std::filesystem::path file_;
    bool mayRecord_;
    std::map<std::string, Run> runs_;
    int failures_ = 0;
};

int checkAll(const std::filesystem::path& folder, bool mayRecord) {
    Recordings recordings(folder / "digests.txt", mayRecord);
    for (const Rules& rules : realTimeGames()) {
        for (const Rules::Mode& mode : rules.modes) {
            const std::string name = std::string(rules.facts.id) + '-' + mode.id;
            const Setup setup = rules.setupOf(mode.id, kSeed);
            const std::filesystem::path log = folder / (name + ".log");
            recordings.check(
                name, setup.simulation, [&] { return replay(rules, setup, log); },
                [&] { record(rules, setup, log); });
        }
    }
    for (const hive::Difficulty& mode : hive::kDifficulties)
        recordings.check(
            "hive-" + std::string(mode.id), kHiveSimulation, [&] { return replay(mode); }, [] {});
    return recordings.finish();
}

} // namespace
} // namespace petka::test

int main(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    try {
        return petka::test::checkAll(arguments.value(1).toStdString(), arguments.contains("--record"));
    } catch (const std::exception& error) {
        std::cout << error.what() << '\n';
        return 1;
    }
}
