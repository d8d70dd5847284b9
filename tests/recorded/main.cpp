// petka_recorded_runs FOLDER [--record]: replays a recorded list of inputs in every mode of every game, and
// compares a digest of what happens with the recorded one. With --record it writes the files anew.
#include "games/adventures/model/computer.h"
#include "games/bubbles/model/computer.h"
#include "games/eat/model/computer.h"
#include "games/hive/model/board.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/solver.h"
#include "games/tetris/model/computer.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace petka::test {
namespace {

constexpr Seed kSeed = 3;
constexpr std::string_view kButtonLetters = "LRUDAB123";

struct Digest {
    std::uint64_t value = 0xCBF29CE484222325U;
    void add(int number) { value = (value ^ static_cast<std::uint32_t>(number)) * 0x100000001B3U; }
};

std::string lettersOf(Buttons buttons, int from, int to) {
    std::string letters;
    for (int index = from; index < to; ++index)
        if (buttons.has(static_cast<Button>(index)))
            letters += kButtonLetters[index];
    return letters;
}

std::string textOf(const Input& input) {
    std::string text;
    const auto buttons = [&](const char* name, Buttons set, int from, int to) {
        if (const std::string letters = lettersOf(set, from, to); !letters.empty())
            text += std::string(" ") + name + ' ' + letters;
    };
    const auto point = [&](const char* name, std::optional<Vec> at) {
        if (at)
            text += std::string(" ") + name + ' ' + std::to_string(at->x.whole()) + ' ' +
                    std::to_string(at->y.whole());
    };
    buttons("hold", input.held, 0, 6);
    buttons("press", input.pressed, 0, 6);
    point("to", input.path.empty() ? std::nullopt : std::optional(input.path.back()));
    point("click", input.click);
    point("drag", input.drag);
    if (!lettersOf(input.pressed, 6, 9).empty())
        text += " second";
    buttons("hold", input.held, 6, 9);
    buttons("press", input.pressed, 6, 9);
    return text;
}

template <typename Model>
void play(Model& model, const std::string& text, Digest& digest) {
    Input input;
    std::istringstream words(text);
    const auto point = [&] {
        int x = 0;
        int y = 0;
        words >> x >> y;
        return Vec{x, y};
    };
    for (std::string word; words >> word;) {
        if (word == "hold" || word == "press") {
            Buttons& buttons = word == "hold" ? input.held : input.pressed;
            words >> word;
            for (const char letter : word)
                buttons.add(static_cast<Button>(kButtonLetters.find(letter)));
        } else if (word == "to") {
            input.path = {point()};
        } else if (word == "click") {
            input.click = point();
        } else if (word == "drag") {
            input.drag = point();
        } else if (word == "shape") {
            [[maybe_unused]] const Vec shape = point();
            if constexpr (requires { model.reshape(1, 1); })
                model.reshape(shape.x.whole(), shape.y.whole());
        } else if (word == "repeat") {
            [[maybe_unused]] const Vec steps = point();
            if constexpr (requires { model.setHandling({}); })
                model.setHandling({steps.x.whole(), steps.y.whole()});
        }
    }
    for (const auto& event : model.step(input))
        digest.add(static_cast<int>(event.kind));
    const Status status = model.status();
    for (const int number : {static_cast<int>(status.outcome), status.score, status.steps})
        digest.add(number);
}

std::string resultOf(const Status& status, const Digest& digest) {
    std::ostringstream text;
    text << "score " << status.score << " steps " << status.steps << " digest " << std::hex << digest.value;
    return text.str();
}

template <typename Model, typename Computer, typename Mode>
bool check(const std::filesystem::path& path, const Mode& mode, bool record) {
    if (record) {
        Model model(mode, kSeed);
        Computer computer(kSeed);
        Random random(kSeed, Stream::Decoration);
        Digest digest;
        std::vector<std::pair<int, std::string>> lines;
        std::optional<Vec> drag;
        Buttons stray;
        for (int step = 0; step < stepsInSeconds(150) && !model.status().over(); ++step) {
            Input input = computer.decide(model);
            if (step % 16 == 0 || !input.drag)
                drag = input.drag;
            if (step % 16 != 0)
                input.path.clear();
            input.drag = drag;
            if (step % stepsInSeconds(10) == stepsInSeconds(9)) {
                stray = {static_cast<Button>(random.below(6))};
                input.pressed = stray;
            } else if (step % stepsInSeconds(10) == stepsInMs(9400)) {
                stray = {};
            }
            if (!stray.empty())
                input.held = stray;
            const std::string text =
                (step == stepsInSeconds(5) ? " shape 1200 600 repeat 24 5" : "") + textOf(input);
            play(model, text, digest);
            if (lines.empty() || lines.back().second != text)
                lines.emplace_back(0, text);
            ++lines.back().first;
        }
        std::ofstream file(path);
        file << resultOf(model.status(), digest) << '\n';
        for (const auto& [steps, text] : lines)
            file << steps << text << '\n';
    }
    std::ifstream file(path);
    std::string expected;
    std::getline(file, expected);
    Model model(mode, kSeed);
    Digest digest;
    std::string text;
    for (int steps = 0; file >> steps && std::getline(file, text);)
        for (; steps > 0; --steps)
            play(model, text, digest);
    std::cout << path.stem().string() << ": " << resultOf(model.status(), digest) << '\n';
    return resultOf(model.status(), digest) == expected;
}

bool checkHive(const std::filesystem::path& path, int bees, bool record) {
    Random random(kSeed);
    const hive::Level level = hive::generate(bees, random);
    std::vector<hive::Drop> drops = record ? hive::solve(level).first : std::vector<hive::Drop>();
    std::ifstream file(path);
    std::string expected;
    std::getline(file, expected);
    for (hive::Drop drop; !record && file >> drop.bee >> drop.cell.row >> drop.cell.column;)
        drops.push_back(drop);
    hive::Board board(level);
    Digest digest;
    for (const hive::Drop drop : drops) {
        board = board.dropped(drop).value_or(board);
        for (const hive::Cell cell : board.honey())
            digest.add(cell.index());
    }
    const std::string result =
        resultOf({.score = board.honey().size(), .steps = static_cast<int>(drops.size())}, digest);
    if (record) {
        std::ofstream written(path);
        written << result << '\n';
        for (const hive::Drop drop : drops)
            written << drop.bee << ' ' << drop.cell.row << ' ' << drop.cell.column << '\n';
    }
    return record || result == expected;
}

} // namespace
} // namespace petka::test

int main(int argc, char** argv) {
    using namespace petka;
    const std::filesystem::path folder = argv[1];
    const bool record = argc > 2;
    const auto pathOf = [&](const std::string& game, std::string_view mode) {
        return folder / (game + '-' + std::string(mode) + ".txt");
    };
    int failed = 0;
    for (const auto& mode : adventures::kModes)
        failed +=
            test::check<adventures::Scene, adventures::Computer>(pathOf("adventures", mode.id), mode, record)
                ? 0
                : 1;
    for (const auto& mode : bubbles::kModes)
        failed +=
            test::check<bubbles::Round, bubbles::Computer>(pathOf("bubbles", mode.id), mode, record) ? 0 : 1;
    for (const auto& mode : eat::kModes)
        failed += test::check<eat::Scene, eat::Computer>(pathOf("eat", mode.id), mode, record) ? 0 : 1;
    for (const auto& mode : tetris::kModes)
        failed +=
            test::check<tetris::Match, tetris::Computer>(pathOf("tetris", mode.id), mode, record) ? 0 : 1;
    for (const auto& mode : hive::kDifficulties)
        failed += test::checkHive(pathOf("hive", mode.id), mode.bees, record) ? 0 : 1;
    return failed;
}
