// The tiles of the title screen.

#include "common/game/start_card.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/screens/illustration.h"

namespace petka::hive {

std::vector<TitleChoice> HiveForm::titleChoices() {
    std::vector<TitleChoice> choices;
    const auto offerToContinue = [&](const Puzzle& puzzle, std::function<void()> resume) {
        choices.push_back({"continue-" + puzzle.mode(),
                           PHRASE("Round", "Continue"),
                           [this, puzzle] { return puzzle.title(info()); },
                           {},
                           withPlaySign(pictureOf(unfinished::attemptAt(profile(), puzzle).board())),
                           std::move(resume)});
    };
    if (const std::optional<Puzzle> left = unfinished::level(profile()))
        offerToContinue(*left, [this, stage = left->number - 1] { playStage(stage); });
    for (const Puzzle::Source source : {Puzzle::Source::Fresh, Puzzle::Source::Shared})
        if (const std::optional<Puzzle> left = unfinished::puzzle(profile(), source))
            offerToContinue(*left, [this, puzzle = *left] { loader_.check(puzzle); });
    choices.push_back(campaignChoice());
    choices.push_back(originalChoice());
    choices.back().detail = PHRASE("Hive", "The same levels, one after another");
    choices.back().best = {};

    const ModeInfo& today = *info().mode("daily");
    choices.push_back({today.id,
                       today.title,
                       [this] { return daily::news(profile()).replace('\n', ' '); },
                       {},
                       today.picture,
                       [this] { start({"daily"}); }});
    choices.push_back({"fresh", PHRASE("Hive", "New Puzzle"),
                       PHRASE("Hive", "Easy, medium or hard, as many as you like"),
                       [this] { return info().namedBest(profile(), originalModes(info())); },
                       illustration("bees: -/\n.ooooo\nooo.ooo\n.oo..oo", {}), [this] { choosePuzzle(); }});
    choices.push_back({"editor",
                       PHRASE("Hive", "Editor"),
                       PHRASE("Hive", "Make a level of your own, and share it"),
                       {},
                       illustration("bees: \\/\n.o.o\noooo\n.ooo", {{0, {1, 1}}}),
                       [this] { showEditor(); }});
    return choices;
}

} // namespace petka::hive
