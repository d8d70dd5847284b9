// Random stages at the limits of each game's reader. `--gtest_random_seed=N` tries other stages.
#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "games/bubbles/model/campaign/stage_computer.h"
#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/model/world/pilot.h"
#include "games/tetris/model/computer.h"
#include "tests/support/random_input.h"
#include "tests/support/reloading.h"

namespace petka {
namespace {

/// A saved round takes at most 1 MB, and holds the stage's text too, which JSON's escapes can double.
constexpr std::size_t kLargestStateBytes = 1'000'000 - 2 * kLargestStageBytes;

std::string anyWordOf(const std::string& words, Random& random) {
    return random.pick(split({0, words}, '|')).text;
}

/// Draws rows of `.`, with up to `most` cells taken from a few of `symbols`, and each of `once` in one cell.
std::string randomGrid(int columns, int rows, std::string_view symbols, int most, std::string_view once,
                       Random& random) {
    std::string cells(static_cast<std::size_t>(columns) * rows, '.');
    const auto anyCell = [&]() -> char& { return cells[random.below(columns * rows)]; };
    std::string chosen;
    for (int count = random.between(1, 6); count > 0; --count)
        chosen += random.pick(symbols);
    for (int count = random.chance(50) ? most : random.below(most); count > 0; --count)
        anyCell() = random.pick(chosen);
    for (const char symbol : once)
        anyCell() = symbol;
    std::string grid;
    for (std::size_t at = 0; at < cells.size(); at += columns)
        grid.append(cells, at, columns).push_back('\n');
    return grid;
}

/// Plays the first few stages that the reader accepts, and saves and loads each round every second.
template <typename Round, typename Computer>
void playExtremeStages(const std::function<std::string(Random&)>& makeBody) {
    Random random(GTEST_FLAG_GET(random_seed));
    for (int played = 0; played < 4;) {
        const std::string body = makeBody(random);
        SCOPED_TRACE(body);
        Stage stage;
        stage.body = splitLines(body);
        std::optional<Round> round;
        try {
            round.emplace(stage, played);
        } catch (const StageError&) {
            continue;
        }
        Round twin = *round;
        Computer computer(played);
        test::RandomInput masher(played++, {0, 0, 800, 450});
        for (int step = 0; step < stepsInSeconds(12) && !round->status().over(); ++step) {
            if (step % kStepsPerSecond == 0) {
                const std::string saved = stateOf(*round);
                ASSERT_LT(saved.size(), kLargestStateBytes);
                ASSERT_NO_THROW(loadState(twin, saved));
            }
            round->step(played % 4 == 0 ? masher.next() : Input(computer.decide(*round)));
        }
    }
}

TEST(ExtremeStages, OfAdventuresPlayAndAreSaved) {
    playExtremeStages<adventures::StageRound, adventures::StageComputer>([](Random& random) {
        std::string body = "place: lab\ntask: clear\ndamage: " + anyWordOf("10|10|300", random);
        body += "\nweather: " + anyWordOf("plain|windy", random);
        body +=
            "\nwaves.1: " +
            anyWordOf("30 folder|30 manager|30 virus|30 page|6 committee|6 network|6 recursion|6 calculus|,",
                      random);
        body += '\n' + anyWordOf("#|open: 1|watched: 1", random);
        body += "\nstations: " + anyWordOf("lamp|upload", random);
        body += "\nstrips: " + anyWordOf("traffic|sparks|press", random);
        const int columns = random.pick(std::array{1, 4, 18, 60});
        const int rows = random.pick(std::array{1, 9, 60});
        body += "\nmap:\n";
        return body + randomGrid(columns, rows, "#+D%=~XP!<>^v_TGHKB$abcfgjklmnpstuwxz",
                                 random.pick(std::array{40, 200, 3000}), "G!1E@", random);
    });
}

TEST(ExtremeStages, OfBubblesPlayAndAreSaved) {
    playExtremeStages<bubbles::StageRound, bubbles::StageComputer>([](Random& random) {
        const std::string limit = anyWordOf(
            "darts: 6|seconds: 600|seconds: 600\nboss: eel|seconds: 600\nboss: airship|seconds: 600\nboss: snowman",
            random);
        std::string body = "town: ohrid\nweather: gusty\ngifts: triple freeze\npops-per-gift: 1\n" + limit;
        body += "\npath: " + anyWordOf("1 1|25 25|1 25", random) + "\nterrain:\n";
        body += randomGrid(25, 13, "=|~!/\\-:C^<>", 200, "", random);
        for (int wave = limit.starts_with("darts") ? 1 : 4; wave > 0; --wave) {
            body += "wave: " +
                    anyWordOf("still|march 200|cross 200|wheel 200|scatter 200|rise 10|rise 200", random) +
                    '\n';
            body += randomGrid(25, 13, "oacsbkfdxuilg14v", 170, "o", random);
        }
        return body;
    });
}

TEST(ExtremeStages, OfEatPlayAndAreSaved) {
    playExtremeStages<eat::StageRound, eat::Pilot>([](Random& random) {
        std::string body = "seconds: 600\nlife: 20 crumb 3-10\nrealm: " + anyWordOf("sea|space", random);
        body += "\nsize: " + anyWordOf("11|40|130", random);
        const std::string task = anyWordOf(
            "last|grow 130|eat 999 crumb|exit|guard\nlife: 1 young 3|guard\nlife: 1 young 129", random);
        body += "\ntask: " + task;
        for (int population = 0; population < 2; ++population) {
            const auto species =
                static_cast<eat::Species>(random.below(static_cast<int>(eat::kTraits.size())));
            body.append(isUnique(species) ? "\nlife: 5 " : "\nlife: 289 ").append(traitsOf(species).id);
            body += ' ' + anyWordOf("3|3-129|129|10 at 1", random);
        }
        const int columns = random.pick(std::array{5, 48});
        const int rows = random.pick(std::array{5, 30});
        body += "\nmap:\n";
        return body + randomGrid(columns, rows, "#owm><^v", columns * rows,
                                 task == "exit" || task.starts_with("guard") ? "GGGOO1E@" : "GGGOO1@",
                                 random);
    });
}

TEST(ExtremeStages, OfTetrisPlayAndAreSaved) {
    playExtremeStages<tetris::StageRound, tetris::Computer>([](Random& random) {
        std::string body = anyWordOf(
            "task: coins 999\npicker: hostile\nrise-ms: 1000\ngap: 4|task: figure\npicker: kind\nlamp: 1|"
            "task: puzzle\noffers: SOT ZIL JOS TZI LSO IJZ OTL SZO|"
            "task: bury 999\nwho: professor\nkey-ms: 125\nreaction-ms: 250\nsaves-rows: 4",
            random);
        body += "\nlevel: " + std::to_string(random.chance(50) ? 0 : tetris::kHighestLevel) + "\nmap:\n";
        const int columns = random.pick(std::array{5, 13});
        const int rows = random.pick(std::array{1, 16});
        return body + randomGrid(columns, rows, "x$Oz", columns * rows, "", random);
    });
}

} // namespace
} // namespace petka
