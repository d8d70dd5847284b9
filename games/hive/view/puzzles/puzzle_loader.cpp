#include "games/hive/view/puzzles/puzzle_loader.h"

#include "common/core/modes.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/solver.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/sharing.h"

namespace petka::hive {
namespace {

constexpr int kBusyCardDelayMs = 120;
constexpr int kDailyBees = 4;

} // namespace

PuzzleLoader::PuzzleLoader(GameForm& form) : form_(form) {
    busyCardDelay_.setSingleShot(true);
    connect(&busyCardDelay_, &QTimer::timeout, this, &PuzzleLoader::showBusy);
}

void PuzzleLoader::make(const Launch& launch) {
    const bool daily = launch.mode == "daily";
    const QDate today = QDate::currentDate();
    const Puzzle puzzle{.source = daily ? Puzzle::Source::Daily : Puzzle::Source::Fresh,
                        .difficulty = launch.mode,
                        .date = today,
                        .autoplay = launch.autoplay};
    const int bees = daily ? kDailyBees : modeNamed(kDifficulties, launch.mode.toStdString()).bees;
    const Seed seed = daily ? today.toString("yyyyMMdd").toULongLong() : launch.seed;
    load(PHRASE("Hive", "Making a puzzle…"), [puzzle, bees, seed](const std::stop_token& stop) {
        Puzzle made = puzzle;
        Random random(seed);
        made.level = generate(bees, random, stop);
        return made;
    });
}

void PuzzleLoader::check(const Puzzle& puzzle) {
    load(PHRASE("Hive", "Checking the level…"), [puzzle](const std::stop_token&) { return puzzle; });
}

void PuzzleLoader::load(Text doing, std::function<Puzzle(const std::stop_token&)> source) {
    doing_ = std::move(doing);
    busyCardDelay_.start(kBusyCardDelayMs);
    worker_.run(
        [source = std::move(source)](const std::stop_token& stop) {
            Puzzle puzzle = source(stop);
            const Solutions found = solve(puzzle.level, {.solutions = 0, .stop = stop});
            puzzle.solution = found.first;
            return std::pair(puzzle, found.complete);
        },
        [this](const std::pair<Puzzle, bool>& result) {
            const auto& [puzzle, searchedAll] = result;
            cancel();
            if (puzzle.solution.empty())
                refuse(puzzle, searchedAll);
            else
                emit ready(puzzle);
        });
}

void PuzzleLoader::cancel() {
    busyCardDelay_.stop();
    worker_.cancel();
    if (form_.cards().has("busy"))
        form_.cards().close("busy");
}

void PuzzleLoader::showBusy() {
    auto* card = new Card("busy", doing_);
    card->addStayingButton(PHRASE("Hive", "Cancel"), [this] { cancel(); });
    card->setEscape([this] { cancel(); });
    form_.cards().open(card);
}

void PuzzleLoader::refuse(const Puzzle& puzzle, bool searchedAll) {
    Card* card = makeRefusalCard([searchedAll] {
        return searchedAll ? Words::tr("It has no solution: its bees cannot fill its comb.")
                           : Words::tr("No solution was found in a million tries, which is the limit.");
    });
    if (puzzle.file.size() > 1)
        card->addText([this, puzzle] { return puzzle.title(form_.info()); }, "note");
    if (puzzle.hasNext())
        card->addButton(PHRASE("Hive", "Next Level"),
                        [this, puzzle] { check(Puzzle::ofFile(puzzle.file, puzzle.number + 1)); });
    card->addButton(PHRASE("Hive", "Close"));
    card->addButton(PHRASE("Hive", "Editor"), [this, level = puzzle.level] { emit editRequested(level); });
    form_.cards().open(card);
}

} // namespace petka::hive
