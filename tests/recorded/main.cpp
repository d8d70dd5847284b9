// petka_recorded_runs FOLDER [--record]: replays a recorded list of inputs in every mode of every game, and
// compares what happens with the result on the file's first line. With --record it writes the files anew.
#include "app/cli/catalog.h"
#include "common/core/maths/steps.h"
#include "games/hive/model/board.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/solver.h"
#include "tests/recorded/input_text.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace petka::test {
namespace {

constexpr Seed kSeed = 3;
constexpr int kRecordedSteps = stepsInSeconds(150);
/// There are many stages, and their files are to stay small.
constexpr int kRecordedStageSteps = stepsInSeconds(40);

/// FNV-1a.
class Digest {
public:
    void add(int number) { value_ = (value_ ^ static_cast<std::uint32_t>(number)) * 0x100000001B3U; }

    std::string result(int score, int steps) const {
        std::ostringstream text;
        text << "score " << score << " steps " << steps << " digest " << std::hex << value_;
        return text.str();
    }

private:
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// The computer's play, with a stray key every ten seconds and one change of the window and the key repeat.
/// Its pointer moves only on every sixteenth step, which keeps the files small.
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

/// A line is a number of steps, and the input of each.
std::string record(AnyRound& round) {
    RecordedPlayer player;
    std::vector<std::pair<int, std::string>> lines;
    const int limit = round.stageResult() ? kRecordedStageSteps : kRecordedSteps;
    for (int step = 0; step < limit && !round.status().over(); ++step) {
        const std::string text = textOf(player.next(round, step));
        round.step(inputOf(text));
        if (lines.empty() || lines.back().second != text)
            lines.emplace_back(0, text);
        ++lines.back().first;
    }
    std::ostringstream inputs;
    for (const auto& [steps, text] : lines)
        inputs << steps << text << '\n';
    return inputs.str();
}

std::string replay(AnyRound& round, std::istream& inputs) {
    Digest digest;
    std::string text;
    for (int steps = 0; inputs >> steps && std::getline(inputs, text);) {
        for (const Input input = inputOf(text); steps > 0; --steps) {
            for (const int kind : round.step(input))
                digest.add(kind);
            const Status status = round.status();
            for (const int number : {static_cast<int>(status.outcome), status.score, status.steps})
                digest.add(number);
        }
    }
    return digest.result(round.status().score, round.status().steps);
}

/// In the Hive a line is a drop: the bee, the row and the column.
std::string record(const hive::Level& level) {
    std::ostringstream inputs;
    for (const hive::Drop drop : hive::solve(level).first)
        inputs << drop.bee << ' ' << drop.cell.row << ' ' << drop.cell.column << '\n';
    return inputs.str();
}

std::string replay(const hive::Level& level, std::istream& inputs) {
    hive::Board board(level);
    Digest digest;
    for (hive::Drop drop; inputs >> drop.bee >> drop.cell.row >> drop.cell.column;) {
        board = board.dropped(drop).value_or(board);
        for (const hive::Cell cell : board.honey())
            digest.add(cell.index());
    }
    return digest.result(board.honey().size(), static_cast<int>(board.drops().size()));
}

/// `start` makes the round or the level afresh.
template <typename Start>
bool check(const std::filesystem::path& path, bool recordAnew, Start start) {
    if (recordAnew) {
        std::istringstream inputs(record(*start()));
        std::ofstream(path) << replay(*start(), inputs) << '\n' << inputs.str();
    }
    std::ifstream file(path);
    std::string expected;
    std::getline(file, expected);
    const std::string result = replay(*start(), file);
    if (result != expected)
        std::cout << path.string() << ": recorded '" << expected << "', now '" << result
                  << "'. If the rules were meant to change, use ./run record.\n";
    return result == expected;
}

int checkAll(const std::filesystem::path& folder, bool recordAnew) {
    const auto pathOf = [&](const std::string& game, std::string_view mode) {
        return folder / (game + '-' + std::string(mode) + ".txt");
    };
    std::vector<bool> results;
    const QMap<QString, Rules> games = realTimeGames();
    for (const QString& game : games.keys())
        for (const std::string_view mode : games[game].modes)
            results.push_back(check(pathOf(game.toStdString(), mode), recordAnew,
                                    [&] { return games[game].start(mode, kSeed); }));
    for (const hive::Difficulty& mode : hive::kDifficulties)
        results.push_back(check(pathOf("hive", mode.id), recordAnew, [&] {
            Random random(kSeed);
            return std::make_unique<hive::Level>(hive::generate({mode.bees}, random));
        }));
    const auto failed = std::ranges::count(results, false);
    std::cout << std::ssize(results) - failed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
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
