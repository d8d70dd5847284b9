#include "games/hive/view/puzzles/puzzle_loader.h"

#include "common/core/modes.h"
#include "games/hive/model/hint.h"
#include "games/hive/model/making/week.h"
#include "games/hive/view/board/icons.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/sharing.h"
#include "games/hive/view/puzzles/unfinished.h"

namespace petka::hive {

void PuzzleLoader::makeFresh(const Launch& launch, bool withSpecialCells) {
    const int bees = modeNamed(kDifficulties, launch.setup.mode).bees;
    load(PHRASE("Hive", "Making a puzzle…"), [=](const std::stop_token& stop) {
        Random random(launch.setup.seed);
        const Recipe recipe = withSpecialCells ? withSomeSpecials(bees, random) : Recipe{bees};
        return Puzzle{.source = Puzzle::Source::Fresh,
                      .level = generate(recipe, random, stop),
                      .difficulty = launch.mode(),
                      .host = launch.host};
    });
}

void PuzzleLoader::makeDaily(QDate date, Host& host) {
    const Puzzle blank{
        .source = Puzzle::Source::Daily, .date = date, .late = date < clock::today(), .host = &host};
    load(PHRASE("Hive", "Making a puzzle…"),
         [blank, begun = unfinished::dailies(form_.profile())](const std::stop_token& stop) {
             const Seed seed = blank.date.toString("yyyyMMdd").toULongLong();
             const auto same = std::ranges::find(begun, blank.date, &Puzzle::date);
             Puzzle made = blank;
             made.level = same != begun.end()
                              ? same->level
                              : generateDaily(kWeek.at(blank.date.dayOfWeek() - 1), seed, stop);
             return made;
         });
}

void PuzzleLoader::check(const Puzzle& puzzle) {
    load(PHRASE("Hive", "Checking the level…"), [puzzle](const std::stop_token&) { return puzzle; });
}

void PuzzleLoader::load(Text doing, std::function<Puzzle(const std::stop_token&)> source) {
    task_.run(
        std::move(doing),
        [source = std::move(source)](const SearchWatch& watch) {
            Puzzle puzzle = source(watch.stop);
            puzzle.solutions = solveForHints(puzzle.level, watch.stop);
            return puzzle;
        },
        [this](const Puzzle& puzzle) {
            if (puzzle.solutions.first.empty())
                refuse(puzzle);
            else
                emit ready(puzzle);
        });
}

void PuzzleLoader::refuse(const Puzzle& puzzle) {
    Card* card = makeRefusalCard([searchedAll = puzzle.solutions.complete] {
        return searchedAll ? Words::tr("It has no solution: its bees cannot fill its comb.")
                           : Words::tr("No solution was found in a million tries, which is the limit.");
    });
    if (puzzle.file.size() > 1)
        card->addText([this, puzzle] { return puzzle.title(form_.info()); }, "note");
    if (puzzle.hasNext())
        card->addButton(Symbol::Next, PHRASE("Hive", "Next Level"),
                        [this, puzzle] { check(Puzzle::ofFile(puzzle.file, puzzle.number + 1)); });
    card->addButton(Symbol::Back, PHRASE("Hive", "Close"));
    setIcon(*card->addButton(PHRASE("Hive", "Editor"),
                             [this, level = puzzle.level] { emit editRequested(level); }),
            Icon::Pencil);
    form_.cards().open(card);
}

} // namespace petka::hive
